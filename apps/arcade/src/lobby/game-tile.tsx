import { Boundary, useManifestText, type GameEntry } from '@parlour/react';
import { Users } from 'lucide-react';
import type { CSSProperties, ReactElement } from 'react';
import { Link } from 'wouter';
import { useText } from '../text.ts';

export function GameTile({ entry: { id, manifest } }: { entry: GameEntry }): ReactElement {
  const { Illustration, players, difficulty, colours } = manifest;
  const t = useText();
  const { name, description, chips } = useManifestText(manifest);
  return (
    <article className="arcade-tile" style={{ '--tile': colours.accent } as CSSProperties}>
      <div className="arcade-tile-picture" aria-hidden="true">
        <Boundary fallback={null}>
          <Illustration preserveAspectRatio="xMidYMid slice" />
        </Boundary>
      </div>
      <div className="arcade-tile-text">
        <h3>
          <Link href={`/arcade/${id}`}>{name}</Link>
        </h3>
        <p>{description}</p>
        <ul className="arcade-chips">
          <li>
            <Users />
            {players.min === players.max
              ? t('playersExactly', { count: players.min })
              : t('players', players)}
          </li>
          {[t(difficulty), ...chips].map((chip) => (
            <li key={chip}>{chip}</li>
          ))}
        </ul>
      </div>
    </article>
  );
}
