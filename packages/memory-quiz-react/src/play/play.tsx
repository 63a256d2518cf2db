import { ReplaceableResults, useSettled, useSnapshot, useMatchSounds } from '@parlour/react';
import { useState, type ReactElement } from 'react';
import { useBestRecording } from './bests.ts';
import { Flashing } from './flashing.tsx';
import { Recall } from './recall.tsx';
import { Results } from './results.tsx';
import { isSolo, type MemoryQuizPlayProps } from './session.ts';

const loadSounds = (): Promise<typeof import('./sounds.ts')> => import('./sounds.ts');

/** The pad stays this long after the end, so that late digits land on it and not on the results. */
const LAST_LOOK_MS = 1400;

function Round(props: MemoryQuizPlayProps): ReactElement {
  const snapshot = useSnapshot(props.session);
  const { phase, last } = snapshot.view;
  const isNewBest = useBestRecording(snapshot.view, isSolo(snapshot));
  const [onArrival] = useState({ phase, serial: last?.serial });
  const hasLooked = useSettled(phase, LAST_LOOK_MS) || onArrival.phase === 'results';
  const shown = phase === 'results' && !hasLooked ? 'recall' : phase;
  const Screen = shown === 'recall' ? Recall : Flashing;
  return (
    <div className="parlour-table parlour-quiz" data-phase={shown}>
      {shown === 'results' ? (
        <ReplaceableResults session={props.session} onSetup={props.onSetup}>
          <Results {...props} isNewBest={isNewBest} />
        </ReplaceableResults>
      ) : (
        <Screen {...props} />
      )}
      {last?.verdict === 'wrong' && last.serial !== onArrival.serial && (
        <p key={last.serial} className="parlour-quiz-burst" aria-hidden="true">
          {last.number}
        </p>
      )}
    </div>
  );
}

/** The flashing, the recall and the results, on any session. */
export function MemoryQuizPlay(props: MemoryQuizPlayProps): ReactElement {
  useMatchSounds(props.session, loadSounds);
  return <Round key={useSnapshot(props.session).round} {...props} />;
}
