import type { AbacusDrillConfig, AbacusDrillMove, AbacusDrillView } from '@parlour/abacus-drill';
import { LocalGame, withRef, type GameProps } from '@parlour/react';
import type { ReactElement } from 'react';
import { parts } from './parts.ts';

export type AbacusDrillProps = GameProps<AbacusDrillConfig, AbacusDrillView, AbacusDrillMove>;

/** The whole game. It needs no props, provider or server. */
export const AbacusDrill = /* @__PURE__ */ withRef(function AbacusDrill(
  props: AbacusDrillProps,
): ReactElement {
  return <LocalGame {...props} parts={parts} />;
});
