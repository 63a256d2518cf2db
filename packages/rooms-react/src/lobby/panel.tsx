import type { Player } from '@parlour/core';
import { PlayerBadge } from '@parlour/react';
import { useId, type ReactElement, type ReactNode } from 'react';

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
