import {
  magicCombat,
  type MagicCombatConfig,
  type MagicCombatMove,
  type MagicCombatView,
} from '@parlour/magic-combat';
import type { GameParts } from '@parlour/react';
import { MagicCombatPlay } from './play/play.tsx';
import { MagicCombatSetup } from './setup/setup.tsx';
import { useText } from './text.ts';

export const parts: GameParts<MagicCombatConfig, MagicCombatMove, MagicCombatView> = {
  game: magicCombat,
  Play: MagicCombatPlay,
  Setup: MagicCombatSetup,
  startsAtOnce: true,
  useText,
};
