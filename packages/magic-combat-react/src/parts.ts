import {
  magicCombat,
  type MagicCombatConfig,
  type MagicCombatMove,
  type MagicCombatView,
} from '@parlour/magic-combat';
import { later, type GameParts } from '@parlour/react';
import { MagicCombatPlay } from './play/play.tsx';
import { SideName } from './run/side-name.tsx';
import { MagicCombatSetup } from './setup/setup.tsx';
import { useText } from './text.ts';

export const parts: GameParts<MagicCombatConfig, MagicCombatMove, MagicCombatView> = {
  game: magicCombat,
  Play: MagicCombatPlay,
  Setup: MagicCombatSetup,
  SideName,
  Daily: later(async () => (await import('./run/daily.tsx')).Daily),
  startsAtOnce: true,
  useText,
};
