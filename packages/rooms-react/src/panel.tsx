import type { Player } from '@parlour/core';
import { PlayerBadge } from '@parlour/react';
import type { Command, RoomSnapshot } from '@parlour/rooms';
import { useId, type ReactElement, type ReactNode } from 'react';

/** What each part of the lobby is given. */
export interface PanelProps {
  snapshot: RoomSnapshot;
  ask: (command: Command) => void;
}

export function Panel({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const id = useId();
  return (
    <section className="parlour-rooms-panel" aria-labelledby={id}>
      <h3 id={id}>{title}</h3>
      {children}
    </section>
  );
}

interface PersonProps {
  people: Player[];
  at: number;
  name: string;
  notes: (string | false | undefined)[];
  children?: ReactNode;
}

export function Person({ people, at, name, notes, children }: PersonProps): ReactElement {
  return (
    <li className="parlour-rooms-person">
      <PlayerBadge players={people} seat={at} />
      <span>
        <bdi>{name}</bdi> <small>{notes.filter(Boolean).join(' · ')}</small>
      </span>
      {children}
    </li>
  );
}

export const computerLevels = ({ server }: RoomSnapshot, game: string | null): number[] =>
  Array.from(
    { length: server.games.find(({ id }) => id === game)?.computerLevels ?? 0 },
    (_, at) => at + 1,
  );
