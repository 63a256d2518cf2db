import { useSnapshot } from '@parlour/react';
import { useState, type ReactElement } from 'react';
import { Flashing } from './flashing.tsx';
import { Recall } from './recall.tsx';
import { Results } from './results.tsx';
import type { MemoryQuizPlayProps } from './session.ts';

const SCREENS = { countdown: Flashing, flashing: Flashing, recall: Recall, results: Results };

function Round(props: MemoryQuizPlayProps): ReactElement {
  const { phase, last } = useSnapshot(props.session).view;
  const [firstSerial] = useState(last?.serial);
  const Screen = SCREENS[phase];
  return (
    <div className="parlour-table parlour-quiz" data-phase={phase}>
      <Screen {...props} />
      {last?.verdict === 'wrong' && last.serial !== firstSerial && (
        <p key={last.serial} className="parlour-quiz-burst" aria-hidden="true">
          {last.number}
        </p>
      )}
    </div>
  );
}

/** The flashing, the recall and the results, on any session. */
export function MemoryQuizPlay(props: MemoryQuizPlayProps): ReactElement {
  return <Round key={useSnapshot(props.session).round} {...props} />;
}
