import { Button, IconButton, useExplanation } from '@parlour/react';
import { placeOf, type Capture, type Rules } from '@parlour/rithmomachia';
import { ambushesAfter, capturesOnOffer } from '@parlour/rithmomachia/selection';
import { Undo2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useText } from '../text.ts';
import type { Turn } from './use-turn.ts';
import { useWords } from './words.ts';

/** What the game has to say just now. */
export interface Message {
  title: string;
  detail?: string;
  captures?: Capture[];
  tone?: 'warning' | 'harmony' | 'result';
  actions?: ReactNode;
}

/** What to say about the move being built, or `null` before a piece is touched. */
export function useTurnMessage(turn: Turn): Message | null {
  const { shown, selected, pending, refusal, options } = turn;
  const t = useText();
  const explain = useExplanation(t);
  const words = useWords(shown.config.rules);
  const captures = capturesOnOffer(options, turn);
  const piece = selected && shown.board[placeOf(selected)];

  if (pending) {
    const [only, another] = captures;
    return {
      title: refusal ? explain(refusal.reason) : t(another ? 'ambushOne' : 'ambushOffer'),
      tone: 'warning',
      captures,
      actions: (
        <>
          <IconButton label={t('takeBack')} tone="quiet" onClick={() => turn.select()}>
            <Undo2 />
          </IconButton>
          <Button onClick={() => turn.finish()}>{t('spare')}</Button>
          {!another && (
            <Button tone="primary" onClick={() => turn.finish(only?.cell)}>
              {t('take')}
            </Button>
          )}
        </>
      ),
    };
  }
  if (refusal) {
    const numbersOn = (cell: string): string => shown.board[placeOf(cell)]?.numbers.join('/') ?? '';
    const title =
      refusal.reason === 'no-relation'
        ? t('unrelated', { a: numbersOn(refusal.from), b: numbersOn(refusal.to) })
        : explain(refusal.reason);
    return { title, tone: 'warning' };
  }
  if (!piece) {
    return null;
  }
  const own = options.filter(({ from }) => from === selected);
  const isStuck = options.length > 0 && piece.side === shown.turn && own.length === 0;
  const opensAmbush = ambushesAfter(own).length > 0;
  const stride = explain(`${shown.config.rules}-${piece.shape}-stride`);
  const detail = opensAmbush ? t('opensAmbush') : captures.length > 0 ? undefined : stride;
  return {
    title: `${selected}: ${words.piece(piece)}.`,
    detail: isStuck ? `${t('stuck')} ${stride}` : detail,
    captures: [...captures, ...ambushesAfter(own)],
  };
}

/** A message on its slip of parchment, read out as it changes. */
export function Note({ message, rules }: { message: Message; rules: Rules }): ReactElement {
  const { title, detail, captures = [], tone, actions } = message;
  const words = useWords(rules);
  return (
    <div className="parlour-rith-note" data-tone={tone}>
      <div role="status" tabIndex={0}>
        <strong>{title}</strong> {detail && <span>{detail}</span>}{' '}
        {captures.map((capture) => (
          <span key={capture.cell + capture.way + capture.sum} className="parlour-rith-sum">
            <span>{capture.cell}</span> <b>{capture.sum}</b>{' '}
            <span>{words.reason(capture)}</span>{' '}
          </span>
        ))}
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
