import type { Capture, Rules } from '@parlour/rithmomachia';
import type { ReactElement } from 'react';
import type { Message } from './messages.tsx';
import { useWords } from './words.ts';

/** A message on its slip of parchment, read out as it changes. */
export function Note({ message, rules }: { message: Message; rules: Rules }): ReactElement {
  const { title, detail, captures = [], own, tone, actions } = message;
  const words = useWords(rules);
  const sum = (capture: Capture): ReactElement => (
    <span key={capture.cell + capture.way + capture.sum} className="parlour-rith-sum">
      <span>{capture.cell}</span> <b>{capture.sum}</b> <span>{words.reason(capture)}</span>{' '}
    </span>
  );
  return (
    <div className="parlour-rith-note" data-tone={tone}>
      <div role="status">
        <strong>{title}</strong> {detail && <span>{detail}</span>} {captures.map(sum)}
        {own && <span>{own.text} </span>}
        {own?.captures.map(sum)}
      </div>
      {actions && (
        // These buttons go once they are used, so the board takes focus back.
        <div
          className="parlour-rith-actions"
          onClick={({ currentTarget }) =>
            currentTarget
              .closest('.parlour-rith')
              ?.querySelector<HTMLElement>('[role="gridcell"][tabindex="0"]')
              ?.focus({ preventScroll: true })
          }
        >
          {actions}
        </div>
      )}
    </div>
  );
}
