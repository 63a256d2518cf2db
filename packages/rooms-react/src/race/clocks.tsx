import { useMatchSteps, useSnapshot } from '@parlour/react';
import type { Room } from '@parlour/rooms';
import { Pause, Timer } from 'lucide-react';
import type { ReactElement } from 'react';
import { useText } from '../text.ts';
import { useTune } from './sounds.ts';
import { clockTime } from './standings.tsx';

/** Lies over a race until it opens, and hides it while it is paused. */
export function Countdown({ room, until }: { room: Room; until: number }): ReactElement | null {
  const t = useText();
  const { paused } = useSnapshot(room);
  const left = -(useMatchSteps(room, until) ?? 0);
  useTune(left > 0 ? 'count' : left === 0 ? 'go' : null, left);
  if (paused) {
    return (
      <div className="parlour-race-veil" data-paused="">
        <Pause role="img" aria-label={t('paused')} />
      </div>
    );
  }
  return left > 0 ? (
    <div className="parlour-race-veil" role="status" aria-label={t('getReady')}>
      <b key={left}>{left}</b>
    </div>
  ) : null;
}

export function TimeLeft({ room }: { room: Room }): ReactElement | null {
  const t = useText();
  const { room: info, outcome } = useSnapshot(room);
  const steps = useMatchSteps(room, outcome ? null : (info.endsAt ?? null));
  return steps === null ? null : (
    <p className="parlour-race-clock" role="timer" aria-label={t('timeLeft')}>
      <Timer />
      {clockTime(-steps * 1000)}
    </p>
  );
}
