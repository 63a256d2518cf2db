import { Abacus, useBeadDescription } from '@parlour/abacus-react';
import { digitsOf } from '@parlour/memory-quiz';
import {
  Announcer,
  BestNote,
  GameButtons,
  IconButton,
  useArrivalFocus,
  useMatchSteps,
  useSnapshot,
} from '@parlour/react';
import { Pause, SkipForward, WifiOff } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useBestText } from './bests.ts';
import { isSolo, type MemoryQuizPlayProps } from './session.ts';
import { useText } from '../text.ts';

/** A number that outstays its time by this many seconds has lost touch with the host. */
const STALLED_SECONDS = 2;

type Props = Pick<MemoryQuizPlayProps, 'session'>;

function Countdown({ session }: Props): ReactElement {
  const snapshot = useSnapshot(session);
  const seconds = Math.max(-(useMatchSteps(session, snapshot.view.dueAt) ?? 0), 1);
  const best = useBestText(snapshot.view.config);
  return (
    <>
      <p key={seconds} className="parlour-quiz-countdown" aria-hidden="true">
        {seconds}
      </p>
      {isSolo(snapshot) && best && <BestNote>{best}</BestNote>}
    </>
  );
}

/** Fills over the time that a number shows, from wherever match time stands as it mounts. */
function Sweep({ session }: Props): ReactElement {
  const { view, paused } = useSnapshot(session);
  const duration = view.config.displaySeconds * 1000;
  const [passed] = useState(() => duration - ((view.dueAt ?? 0) - session.matchTime()));
  const style = {
    animationDuration: `${duration}ms`,
    animationDelay: `${-passed}ms`,
    animationPlayState: paused ? 'paused' : 'running',
  };
  return <i style={style} />;
}

/** Says why the beads stand still. It leaves them in view, since a teacher pauses to talk about them. */
function Standstill({ session }: Props): ReactElement | null {
  const { view, paused } = useSnapshot(session);
  const t = useText();
  const isStalled = (useMatchSteps(session, view.dueAt) ?? 0) >= STALLED_SECONDS;
  return paused || isStalled ? (
    <p className="parlour-quiz-standstill" role="alert">
      {paused ? <Pause /> : <WifiOff />}
      {t(paused ? 'paused' : 'stalled')}
    </p>
  ) : null;
}

/** The countdown, and then one abacus whose beads move from number to number. */
export function Flashing({ session, onSetup }: MemoryQuizPlayProps): ReactElement {
  const { view, paused, mayControl } = useSnapshot(session);
  const { showing, flashed, cards, config } = view;
  const t = useText();
  const describe = useBeadDescription();
  const heading = useArrivalFocus<HTMLHeadingElement>();
  const rods = digitsOf(config.difficulty);
  const title = showing === null ? t('getReady') : t('numberOf', { flashed, count: cards.length });

  return (
    <div className="parlour-quiz-flashing">
      <div className="parlour-quiz-head">
        <div className="parlour-quiz-title">
          <h2 ref={heading} tabIndex={-1}>
            {title}
          </h2>
          <Standstill session={session} />
        </div>
        {mayControl && (
          <IconButton label={t('skip')} onClick={() => void session.skip()}>
            <SkipForward />
          </IconButton>
        )}
        <GameButtons session={session} onSetup={onSetup} />
      </div>
      <div
        className="parlour-quiz-progress"
        role="progressbar"
        aria-label={t('progress')}
        aria-valuemax={cards.length}
        aria-valuenow={flashed}
      >
        {cards.map((_, at) => (
          <span key={at} data-done={at < flashed - 1 ? '' : undefined}>
            {at === flashed - 1 && <Sweep key={String(paused)} session={session} />}
          </span>
        ))}
      </div>
      <div className="parlour-quiz-stage">
        {showing === null ? (
          <Countdown session={session} />
        ) : (
          <div className="parlour-quiz-flash">
            <span key={flashed} className="parlour-quiz-cue" />
            <Abacus puzzle value={showing} columns={rods} />
          </div>
        )}
      </div>
      <Announcer>{showing === null ? title : describe(showing, rods)}</Announcer>
    </div>
  );
}
