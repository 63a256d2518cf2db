import {
  abacusDrill,
  type AbacusDrillConfig,
  type AbacusDrillMove,
  type AbacusDrillView,
} from '@parlour/abacus-drill';
import type { GameParts } from '@parlour/react';
import { AbacusDrillPlay } from './play/play.tsx';
import { AbacusDrillSetup } from './setup/setup.tsx';
import { useText } from './text.ts';

export const parts: GameParts<AbacusDrillConfig, AbacusDrillMove, AbacusDrillView> = {
  game: abacusDrill,
  Play: AbacusDrillPlay,
  Setup: AbacusDrillSetup,
  useText,
};
