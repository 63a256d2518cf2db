import { useLanguage, type Async } from '@parlour/react';
import { applyMove, type RithmomachiaView } from '@parlour/rithmomachia';
import type { Hint } from '@parlour/rithmomachia/bot';
import type { Message } from '../board/messages.tsx';
import { useWords } from '../board/words.ts';
import { useText } from '../text.ts';

/** The computer's advice with its reason and sums, or `null` while none is asked for. */
export function useHintMessage(view: RithmomachiaView, hint: Async<Hint>): Message | null {
  const t = useText();
  const words = useWords(view.config.rules);
  const list = new Intl.ListFormat(useLanguage());
  const foreseen = hint.value && applyMove(view, hint.value.move);
  if (!hint.value || !foreseen?.ok) {
    const news = hint.status === 'loading' ? 'hintComing' : 'hintFailed';
    return hint.status === 'idle' ? null : { title: t(news) };
  }
  const { reason, cells } = hint.value;
  const { moves, last, harmonies } = foreseen.value;
  const why = t(`because.${reason}`, { cells: list.format(cells) });
  return {
    title: t('hintIs', { move: moves.at(-1) ?? '' }),
    detail: [why, ...harmonies.map(words.harmony)].join(' '),
    captures: last?.captures,
  };
}
