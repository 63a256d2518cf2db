import { PlayerBadge, useMatchSteps, usePlayerNames, useSnapshot } from '@parlour/react';
import { Timer } from 'lucide-react';
import type { ReactElement } from 'react';
import { clockText, type MemoryPairsPlayProps } from './session.ts';
import { useText } from '../text.ts';

type Props = Pick<MemoryPairsPlayProps, 'session'>;

const HURRY_SECONDS = 10;

export function Stats({
  stats,
}: {
  stats: [label: string, value: string | number][];
}): ReactElement {
  return (
    <dl className="parlour-pairs-stats">
      {stats.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function SoloScore({ session }: Props): ReactElement {
  const { config, scores, startedAt, endedAt } = useSnapshot(session).view;
  const t = useText();
  const running = useMatchSteps(session, endedAt === null ? startedAt : null);
  return (
    <Stats
      stats={[
        [t('pairs'), `${scores[0]?.pairs}/${config.pairs}`],
        [t('moves'), scores[0]?.moves ?? 0],
        [t('time'), clockText(running ?? ((endedAt ?? 0) - (startedAt ?? 0)) / 1000)],
      ]}
    />
  );
}

export function Scoreboard({ session }: Props): ReactElement {
  const { view, players } = useSnapshot(session);
  const t = useText();
  const nameOf = usePlayerNames(players);
  return (
    <ul className="parlour-pairs-scores" aria-label={t('scores')}>
      {view.scores.map(({ pairs }, seat) => (
        <li
          key={seat}
          data-colour={players[seat]?.colour}
          aria-current={seat === view.turn || undefined}
        >
          <PlayerBadge players={players} seat={seat} />
          <span className="parlour-unseen">{t('score', { name: nameOf(seat), count: pairs })}</span>
          <span className="parlour-pairs-name" aria-hidden="true">
            {nameOf(seat)}
          </span>
          <b aria-hidden="true">{pairs}</b>
        </li>
      ))}
    </ul>
  );
}

export function TurnTimer({ session }: Props): ReactElement | null {
  const { turnEndsAt, config } = useSnapshot(session).view;
  const t = useText();
  const steps = useMatchSteps(session, turnEndsAt);
  const seconds = Math.min(Math.max(-(steps ?? 0), 0), config.turnSeconds ?? 0);
  const isShort = seconds <= HURRY_SECONDS;
  return steps === null ? null : (
    <>
      <span
        className="parlour-pairs-timer"
        role="timer"
        aria-label={t('secondsLeft', { seconds })}
        data-short={isShort ? '' : undefined}
      >
        <Timer />
        {seconds}
      </span>
      <span className="parlour-unseen" aria-live="polite">
        {isShort && t('hurry')}
      </span>
    </>
  );
}
