import type { AbacusDrillConfig, AbacusDrillMove, AbacusDrillView } from '@parlour/abacus-drill';
import type { PlayProps } from '@parlour/react';

export type DrillProps = PlayProps<AbacusDrillConfig, AbacusDrillMove, AbacusDrillView>;
