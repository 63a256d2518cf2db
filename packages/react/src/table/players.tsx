import type { Outcome, Player, Seat } from '@parlour/core';
import { Bot } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLanguage } from '../language/language.ts';
import { useText } from '../text.ts';

/** Gives the name of a seat: the player's own, else "Player 2" or "Computer 2". */
export function usePlayerNames(players: readonly Player[]): (seat: Seat) => string {
  const t = useText();
  return (seat) =>
    players[seat]?.name.trim() ||
    t(players[seat]?.computer ? 'computer' : 'player', { number: seat + 1 });
}

/** Says who won, or who tied. Empty if nobody did. */
export function useWinnersText(players: readonly Player[], outcome: Outcome | null): string {
  const t = useText();
  const language = useLanguage();
  const nameOf = usePlayerNames(players);
  const winners = outcome?.winners.map(nameOf) ?? [];
  const names = new Intl.ListFormat(language).format(winners);
  return names && t(winners.length === 1 ? 'wins' : 'tie', { names });
}

export interface PlayerBadgeProps {
  players: readonly Player[];
  seat: Seat;
}

const initialOf = ({ name }: Player): string => Array.from(name.trim())[0]?.toUpperCase() ?? '';

/** A player's colour with a mark that tells them apart without it. Put their name nearby. */
export function PlayerBadge({ players, seat }: PlayerBadgeProps): ReactElement {
  const initials = players.map(initialOf);
  const initial = initials[seat];
  const isUnique = initial && initials.indexOf(initial) === initials.lastIndexOf(initial);
  const isOnlyComputer = players.every(({ computer }, at) => Boolean(computer) === (at === seat));
  return (
    <span
      className="parlour-badge"
      data-colour={players[seat]?.colour}
      data-mark={isOnlyComputer ? undefined : isUnique ? initial : seat + 1}
      aria-hidden="true"
    >
      {isOnlyComputer && <Bot />}
    </span>
  );
}
