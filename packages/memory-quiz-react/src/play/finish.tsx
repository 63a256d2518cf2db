import { Button, Confirm, SettlingButton, useMatchSteps, useSnapshot } from '@parlour/react';
import { useState, type ReactElement } from 'react';
import { seatsStillGuessing, type MemoryQuizPlayProps } from './session.ts';
import { useText } from '../text.ts';

type Props = Pick<MemoryQuizPlayProps, 'session'>;

const HURRY_SECONDS = 20;

/** Stops all of this device's seats, after asking. */
export function FinishButton({ session }: Props): ReactElement {
  const snapshot = useSnapshot(session);
  const t = useText();
  const [isAsking, setIsAsking] = useState(false);
  const guessing = seatsStillGuessing(snapshot);
  const endsRound = guessing.length === snapshot.waitingFor.length;

  function finish(): void {
    setIsAsking(false);
    guessing.forEach((seat) => void session.send({ type: 'stop' }, seat));
  }

  return (
    <>
      <Button disabled={guessing.length === 0} onClick={() => setIsAsking(true)}>
        {t('stop')}
      </Button>
      {isAsking && guessing.length > 0 && (
        <Confirm
          title={t('stopSure')}
          confirmLabel={t('stopNow')}
          cancelLabel={t('keepGuessing')}
          onConfirm={finish}
          onCancel={() => setIsAsking(false)}
        >
          {t(endsRound ? 'stopEnds' : 'stopWaits')}
        </Confirm>
      )}
    </>
  );
}

/** Counts down the wait for silent players. They may ask for longer, and a host may end it. */
export function LastCall({ session }: Props): ReactElement | null {
  const snapshot = useSnapshot(session);
  const t = useText();
  const [isAsking, setIsAsking] = useState(false);
  const steps = useMatchSteps(session, snapshot.view.dueAt);
  const [guessing] = seatsStillGuessing(snapshot);
  if (steps === null) {
    return null;
  }
  return (
    <div className="parlour-quiz-last-call">
      <p role="timer">{t('endsIn', { seconds: Math.max(-steps, 0) })}</p>
      <span className="parlour-unseen" aria-live="polite">
        {guessing !== undefined && steps >= -HURRY_SECONDS && t('endsSoon')}
      </span>
      {guessing !== undefined && (
        <Button onClick={() => void session.send({ type: 'stay' }, guessing)}>{t('stay')}</Button>
      )}
      {guessing === undefined && snapshot.mayControl && (
        <SettlingButton onClick={() => setIsAsking(true)}>{t('endNow')}</SettlingButton>
      )}
      {isAsking && (
        <Confirm
          title={t('endSure')}
          confirmLabel={t('endRound')}
          onConfirm={() => {
            setIsAsking(false);
            void session.skip();
          }}
          onCancel={() => setIsAsking(false)}
        >
          {t('endLoses')}
        </Confirm>
      )}
    </div>
  );
}
