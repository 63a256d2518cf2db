import { isRight, LESSONS, type AbacusDrillMove } from '@parlour/abacus-drill';
import { useBeadDescription } from '@parlour/abacus-react';
import {
  Announcer,
  GameButtons,
  PausedVeil,
  ReplaceableResults,
  useSettled,
  useSnapshot,
  useMatchSounds,
} from '@parlour/react';
import { useState, type ReactElement } from 'react';
import { usePassedSteps } from '../passed-steps.ts';
import { useText } from '../text.ts';
import { Demonstration } from './demonstration.tsx';
import { Mistake } from './mistake.tsx';
import { ReadQuestion, SetQuestion } from './question.tsx';
import { Results } from './results.tsx';
import type { DrillProps } from './session.ts';

const loadSounds = (): Promise<typeof import('./sounds.ts')> => import('./sounds.ts');

/** A right answer stays this long, counted out on its beads. A second tap lands on it too. */
const SOLVED_MS = 1200;

/** The run so far, as beads on a wire. */
function Run({ streak, run }: { streak: number; run: number }): ReactElement {
  const t = useText();
  return (
    <div className="parlour-drill-run" role="img" aria-label={t('streak', { streak, run })}>
      {Array.from({ length: run }, (_, bead) => (
        <i key={bead} data-won={bead < streak ? '' : undefined} />
      ))}
    </div>
  );
}

function Round({ session, onSetup }: DrillProps): ReactElement {
  const { view, outcome, seats, paused } = useSnapshot(session);
  const { config, phase, attempts, streak } = view;
  const { rods } = LESSONS[config.step];
  const t = useText();
  const describe = useBeadDescription();
  usePassedSteps(phase === 'passed' && seats.length > 0 ? config.step : undefined);

  const last = attempts.at(-1);
  const [onArrival] = useState(attempts.length);
  const hasLooked = useSettled(attempts.length, SOLVED_MS) || attempts.length === onArrival;
  const isSolved = last !== undefined && isRight(last) && !hasLooked;
  const question = isSolved ? last : view.question;

  // On a slow line, a second tap would otherwise answer the next question.
  const [isSending, setIsSending] = useState(false);
  const mayPlay = seats.length > 0 && !paused && !isSolved && !isSending;
  function send(move: AbacusDrillMove): void {
    setIsSending(true);
    void session.send(move).finally(() => setIsSending(false));
  }
  const onDone = mayPlay ? () => send({ type: 'next' }) : undefined;

  if (outcome && !isSolved) {
    return (
      <div className="parlour-table parlour-drill" data-phase="results">
        <ReplaceableResults {...{ session, onSetup }}>
          <Results {...{ session, onSetup }} />
        </ReplaceableResults>
      </div>
    );
  }
  const Question = question?.task === 'read' ? ReadQuestion : SetQuestion;
  const asking =
    question?.task === 'read'
      ? `${t('read')} ${describe(question.number, rods)}`
      : question && t('set', { number: question.number });
  return (
    <div className="parlour-table parlour-drill" data-phase={isSolved ? 'solved' : phase}>
      <div className="parlour-drill-play">
        <div className="parlour-drill-head">
          <b>{t(`step.${config.step}`)}</b>
          <Run streak={streak} run={config.run} />
          <GameButtons {...{ session, onSetup }} mayPause={false} />
        </div>
        <div className="parlour-drill-body">
          {phase === 'demonstration' && <Demonstration step={config.step} onDone={onDone} />}
          {phase === 'mistake' && last && <Mistake attempt={last} rods={rods} onDone={onDone} />}
          {question && (
            <Question
              key={attempts.length - Number(isSolved)}
              {...{ rods, isSolved }}
              number={question.number}
              onAnswer={mayPlay ? (number) => send({ type: 'answer', number }) : undefined}
            />
          )}
          <PausedVeil session={session} />
        </div>
      </div>
      <Announcer>
        {isSolved ? `${t('right')} ${t('streak', { streak, run: config.run })}` : asking}
      </Announcer>
    </div>
  );
}

/** The demonstration, the questions and the results, on any session. */
export function AbacusDrillPlay(props: DrillProps): ReactElement {
  useMatchSounds(props.session, loadSounds);
  return <Round key={useSnapshot(props.session).round} {...props} />;
}
