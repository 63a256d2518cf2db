import { isRight, LESSONS, stepAfter } from '@parlour/abacus-drill';
import {
  Confetti,
  ResultButtons,
  SettlingButton,
  useArrivalFocus,
  useSnapshot,
} from '@parlour/react';
import { ArrowRight, Medal, Sprout } from 'lucide-react';
import type { ReactElement } from 'react';
import { useText } from '../text.ts';
import type { DrillProps } from './session.ts';
import { Worked } from './worked.tsx';

export function Results({ session, onSetup }: DrillProps): ReactElement {
  const { view, mayControl } = useSnapshot(session);
  const { attempts, config, phase } = view;
  const t = useText();
  const heading = useArrivalFocus<HTMLHeadingElement>();
  const isPassed = phase === 'passed';
  const wrong = attempts.filter((attempt) => !isRight(attempt));
  const missed = [...new Set(wrong.map(({ number }) => number))];
  const next = isPassed && mayControl && onSetup && stepAfter(config.step);
  const title = t(isPassed ? 'passed' : 'stopped');
  return (
    <div className="parlour-sheet">
      {/* It may scroll, and holds no control that a keyboard could scroll it by. */}
      <div
        className="parlour-sheet-body parlour-drill-results"
        tabIndex={0}
        role="group"
        aria-label={title}
      >
        <span className="parlour-drill-badge" aria-hidden="true">
          {isPassed ? <Medal /> : <Sprout />}
        </span>
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <p>
          {t('tally', {
            step: t(`step.${config.step}`),
            right: attempts.length - wrong.length,
            asked: attempts.length,
          })}
        </p>
        {missed.length > 0 && (
          <>
            <h3>{t('missed')}</h3>
            <div className="parlour-drill-missed">
              {missed.map((number) => (
                <Worked key={number} number={number} rods={LESSONS[config.step].rods} />
              ))}
            </div>
          </>
        )}
      </div>
      {next ? (
        <div className="parlour-sheet-actions">
          <SettlingButton onClick={onSetup}>{t('allSteps')}</SettlingButton>
          <SettlingButton
            tone="primary"
            onClick={() => void session.restart({ ...config, step: next })}
          >
            {t('nextStep', { step: t(`step.${next}`) })}
            <ArrowRight />
          </SettlingButton>
        </div>
      ) : (
        <ResultButtons session={session} onSetup={onSetup} />
      )}
      {isPassed && <Confetti />}
    </div>
  );
}
