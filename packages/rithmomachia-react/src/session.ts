import type { LocalSession, Snapshot } from '@parlour/core';
import type { PlayProps } from '@parlour/react';
import {
  seatOf,
  sideOf,
  type RithmomachiaConfig,
  type RithmomachiaMove,
  type RithmomachiaView,
  type Side,
} from '@parlour/rithmomachia';
import { useText } from './text.ts';

export interface GuideLink {
  /** The address of a page that shows the standalone guide. With it, the guide offers to open there. */
  guideUrl?: string;
}

export type RithmomachiaPlayProps = PlayProps<
  RithmomachiaConfig,
  RithmomachiaMove,
  RithmomachiaView
> &
  GuideLink;

export type GameSession = RithmomachiaPlayProps['session'];
export type PageSession = LocalSession<RithmomachiaConfig, RithmomachiaMove, RithmomachiaView>;

/** Only a session in the page can undo, or load a game. */
export const inPage = (session: GameSession): PageSession | null =>
  'undo' in session ? (session as PageSession) : null;

/** The sides that this device plays, with the one to move first. */
export const ownSides = ({ seats, view }: Snapshot<RithmomachiaView>): Side[] =>
  seats.map((seat) => sideOf(view.config, seat)).sort((side) => (side === view.turn ? -1 : 1));

export const LEVELS = ['level1', 'level2', 'level3', 'level4', 'level5'] as const;

export function useNames({
  players,
  seats,
  view,
}: Snapshot<RithmomachiaView>): (side: Side) => string {
  const t = useText();
  return (side) => {
    const seat = seatOf(view.config, side);
    const { name = '', computer } = players[seat] ?? {};
    const level = LEVELS[(computer ?? 0) - 1];
    const person = seats.join() === `${seat}` ? t('you') : t('player', { number: seat + 1 });
    return name.trim() || (level ? t(level) : person);
  };
}
