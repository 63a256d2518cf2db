import { Button, IconButton, useExplanation } from '@parlour/react';
import { placeOf, type Capture, type RithmomachiaView } from '@parlour/rithmomachia';
import { ambushesAfter, capturesOnOffer } from '@parlour/rithmomachia/selection';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../text.ts';
import type { Turn } from './use-turn.ts';
import { useWords } from './words.ts';

/** What the game has to say just now. */
export interface Message {
  title: string;
  detail?: string;
  captures?: Capture[];
  /** The player's own move before the latest, if it captured. */
  own?: { text: string; captures: Capture[] };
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

/** What stands out in a position: its ending or its harmonies, and the last move's captures. */
export function usePositionMessage(view: RithmomachiaView, prompt?: string): Message {
  const { config, turn, ending, harmonies, last } = view;
  const t = useText();
  const words = useWords(config.rules);
  const named = harmonies.map(words.harmony).join(' ');
  const captures = last?.captures;
  if (ending) {
    const isByHarmony = ending.by === 'harmony' || ending.by === config.proper;
    return {
      title: words.ending(ending),
      detail: isByHarmony ? named : '',
      tone: 'result',
      // A resignation or an agreement owes nothing to the last capture.
      captures: ending.by === 'resignation' || ending.by === 'agreement' ? [] : captures,
    };
  }
  return named
    ? { title: named, detail: t('breakIt', { side: t(turn) }), tone: 'harmony', captures }
    : { title: prompt ?? t('toMove', { side: t(turn) }), captures };
}
