import { Abacus } from '@parlour/abacus-react';
import { isModified, NumberPad, SettlingButton, useArrivalFocus, useSettled } from '@parlour/react';
import { Check } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { useText } from '../text.ts';
import { Sum } from './worked.tsx';

export interface QuestionProps {
  number: number;
  rods: number;
  /** It has just been answered rightly. */
  isSolved: boolean;
  /** Absent while no answer can be given. */
  onAnswer?: (number: number) => void;
}

/** The pad appears where the last button was, and a double tap on that is no answer. */
const DOUBLE_TAP_MS = 400;

/** Enter on a button presses that button. */
const isEnter = ({ key, repeat, target }: KeyboardEvent): boolean =>
  key === 'Enter' && !repeat && !(target instanceof HTMLButtonElement);

const Solved = ({ number }: { number: number }): ReactElement => (
  <>
    <Check aria-hidden="true" />
    <Sum number={number} />
  </>
);

/** Read this abacus. On one rod a digit is the whole answer. */
export function ReadQuestion({ number, rods, isSolved, onAnswer }: QuestionProps): ReactElement {
  const t = useText();
  const screen = useArrivalFocus<HTMLDivElement>();
  const [typed, setTyped] = useState('');
  const isSeen = useSettled(null, DOUBLE_TAP_MS);

  function type(digit: string): void {
    if (rods === 1) {
      onAnswer?.(Number(digit));
    } else if (onAnswer) {
      setTyped((old) => (old + digit).slice(0, rods));
    }
  }
  const erase = (): void => setTyped((old) => old.slice(0, -1));
  function enter(): void {
    if (typed !== '') {
      onAnswer?.(Number(typed));
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (/^\d$/.test(event.key) && !event.repeat && !isModified(event)) {
      type(event.key);
    } else if (event.key === 'Backspace') {
      erase();
    } else if (isEnter(event)) {
      enter();
    }
  }

  return (
    <div
      ref={screen}
      className="parlour-drill-screen"
      role="group"
      aria-label={t('read')}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <h2>{t('read')}</h2>
      <div className="parlour-drill-stage">
        <div className="parlour-drill-stand">
          <Abacus value={number} columns={rods} puzzle showBeadValues={isSolved} />
        </div>
      </div>
      <div className="parlour-drill-controls">
        <p className="parlour-drill-number" data-solved={isSolved ? '' : undefined}>
          {isSolved ? (
            <Solved number={number} />
          ) : (
            <output aria-label={t('yours')}>{typed || '?'}</output>
          )}
        </p>
        <NumberPad
          labels={{ pad: t('pad'), erase: t('erase'), enter: t('check') }}
          onDigit={(digit) => isSeen && type(digit)}
          {...(rods > 1 && { onErase: erase, onEnter: enter })}
        />
      </div>
    </div>
  );
}

/** Set the beads to this number. */
export function SetQuestion({ number, rods, isSolved, onAnswer }: QuestionProps): ReactElement {
  const t = useText();
  const stand = useArrivalFocus<HTMLDivElement>();
  const [value, setValue] = useState(0);
  // No step asks for zero, so an abacus that is untouched is a stray press and not an answer.
  const check = value === 0 ? undefined : onAnswer;
  return (
    <div className="parlour-drill-screen" onKeyDown={(event) => isEnter(event) && check?.(value)}>
      <h2>{t('set', { number })}</h2>
      <div className="parlour-drill-stage">
        <div ref={stand} className="parlour-drill-stand">
          <Abacus
            interactive
            puzzle
            value={value}
            columns={rods}
            showBeadValues={isSolved}
            onValueChange={(next) => onAnswer && setValue(next)}
          />
        </div>
      </div>
      <div className="parlour-drill-controls">
        <p className="parlour-drill-number" data-solved={isSolved ? '' : undefined}>
          {isSolved ? <Solved number={number} /> : number}
        </p>
        <SettlingButton tone="primary" aria-disabled={!check} onClick={() => check?.(value)}>
          <Check />
          {t('check')}
        </SettlingButton>
      </div>
    </div>
  );
}
