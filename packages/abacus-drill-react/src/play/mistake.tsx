import type { Attempt } from '@parlour/abacus-drill';
import { nameSlip } from '@parlour/core';
import { SettlingButton, useArrivalFocus } from '@parlour/react';
import { ArrowRight, Check, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useText } from '../text.ts';
import { Worked } from './worked.tsx';

interface MistakeProps {
  attempt: Attempt;
  rods: number;
  onDone?: () => void;
}

/** The child's answer beside the right one, each counted out on its beads. */
export function Mistake({ attempt: { number, given }, rods, onDone }: MistakeProps): ReactElement {
  const t = useText();
  const heading = useArrivalFocus<HTMLHeadingElement>();
  return (
    <div className="parlour-drill-screen">
      <h2 ref={heading} tabIndex={-1} data-long="">
        {t(`slip.${nameSlip(number, given) ?? 'other'}`)}
      </h2>
      <div className="parlour-drill-stage">
        <Worked
          number={given}
          rods={rods}
          verdict="wrong"
          heading={
            <>
              <X aria-hidden="true" />
              {t('yours')}
            </>
          }
        />
        <Worked
          number={number}
          rods={rods}
          verdict="right"
          heading={
            <>
              <Check aria-hidden="true" />
              {t('rightAnswer')}
            </>
          }
        />
      </div>
      <div className="parlour-drill-controls">
        <SettlingButton tone="primary" disabled={!onDone} onClick={onDone}>
          {t('goOn')}
          <ArrowRight />
        </SettlingButton>
      </div>
    </div>
  );
}
