import { LESSONS, type Step } from '@parlour/abacus-drill';
import { Choice, SettlingButton, useArrivalFocus } from '@parlour/react';
import { Play } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { useText } from '../text.ts';
import { Worked } from './worked.tsx';

const EACH_NUMBER_MS = 2200;

/** Shows a step's numbers one by one, until the last or until the child picks one. */
export function Demonstration(props: { step: Step; onDone?: () => void }): ReactElement {
  const { step, onDone } = props;
  const { demonstration, rods } = LESSONS[step];
  const t = useText();
  const heading = useArrivalFocus<HTMLHeadingElement>();
  const [{ at, isPicked }, setShown] = useState({ at: 0, isPicked: false });
  useEffect(() => {
    if (!isPicked && at + 1 < demonstration.length) {
      const timeout = setTimeout(() => setShown({ at: at + 1, isPicked }), EACH_NUMBER_MS);
      return () => clearTimeout(timeout);
    }
  }, [at, isPicked, demonstration]);

  return (
    <div className="parlour-drill-screen">
      <h2 ref={heading} tabIndex={-1} data-long="">
        {t(`teach.${step}`)}
      </h2>
      <div className="parlour-drill-stage">
        <Worked number={demonstration[at] ?? 0} rods={rods} />
      </div>
      <div className="parlour-drill-controls">
        <Choice
          label={t('shown')}
          hideLabel
          value={at}
          options={demonstration.map((label, value) => ({ value, label }))}
          onChange={(picked) => setShown({ at: picked, isPicked: true })}
        />
        <SettlingButton tone="primary" disabled={!onDone} onClick={onDone}>
          <Play />
          {t('ready')}
        </SettlingButton>
      </div>
    </div>
  );
}
