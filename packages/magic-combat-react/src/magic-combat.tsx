import type {
  EnemyInput,
  MagicCombatConfig,
  MagicCombatMove,
  MagicCombatView,
} from '@parlour/magic-combat';
import { LocalGame, withRef, type GameProps } from '@parlour/react';
import type { ReactElement } from 'react';
import { parts } from './parts.ts';
import { PictureContext } from './art/picture.ts';

export interface MagicCombatProps extends Omit<
  GameProps<MagicCombatConfig, MagicCombatView, MagicCombatMove>,
  'config'
> {
  config?: Partial<Omit<MagicCombatConfig, 'enemy'> & { enemy: EnemyInput }>;
  /** The address of a picture of the enemy. Without one, it is drawn from its elements. */
  picture?: string;
}

/** The whole game. It needs no props, provider or server. */
export const MagicCombat = /* @__PURE__ */ withRef(function MagicCombat({
  picture,
  config,
  ...rest
}: MagicCombatProps): ReactElement {
  return (
    <PictureContext.Provider value={picture}>
      {/* The rules fill in the enemy's defaults as they read the config. */}
      <LocalGame {...rest} config={config as Partial<MagicCombatConfig>} parts={parts} />
    </PictureContext.Provider>
  );
});
