import type { Player, Seat, Standing } from '@parlour/core';
import { usePlayerNames } from '@parlour/react';
import { Check, Flag, WifiOff } from 'lucide-react';
import type { CSSProperties, ReactElement } from 'react';
import { useText } from '../text.ts';

/** As on a stopwatch: 1:05. */
export function clockTime(ms: number): string {
  const seconds = Math.max(Math.floor(ms / 1000), 0);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function Bar({ points, outOf }: Pick<Standing, 'points' | 'outOf'>): ReactElement {
  const style = { '--pl-share': points / outOf } as CSSProperties;
  return <span className="parlour-race-bar" style={style} aria-hidden="true" />;
}

/** The points, with a mark for one who has finished or gone. */
export function Progress({ standing }: { standing: Standing }): ReactElement {
  const { points, outOf, status, won, timeMs } = standing;
  const t = useText();
  const Finished = won ? Check : Flag;
  return (
    <span className="parlour-race-points">
      {status === 'away' && <WifiOff role="img" aria-label={t('away')} />}
      {status === 'finished' && (
        <>
          <Finished role="img" aria-label={t('finished')} />
          <small>{clockTime(timeMs)}</small>
        </>
      )}
      <b>{`${points}/${outOf}`}</b>
    </span>
  );
}

interface StandingsProps {
  standings: Standing[];
  players: Player[];
  own?: Seat;
  /** In one row, above a game. */
  isStrip?: boolean;
}

export function Standings({ standings, players, own, isStrip }: StandingsProps): ReactElement {
  const t = useText();
  const nameOf = usePlayerNames(players);
  return (
    <ol
      className={isStrip ? 'parlour-race-strip' : 'parlour-race-standings'}
      aria-label={t('standings')}
    >
      {standings.map((standing) => {
        const { seat, rank, points } = standing;
        return (
          <li
            key={seat}
            data-colour={players[seat]?.colour}
            aria-current={seat === own || undefined}
          >
            <span className="parlour-race-rank">{points > 0 ? rank : '–'}</span>
            <bdi>{nameOf(seat)}</bdi>
            <Progress standing={standing} />
            <Bar {...standing} />
          </li>
        );
      })}
    </ol>
  );
}
