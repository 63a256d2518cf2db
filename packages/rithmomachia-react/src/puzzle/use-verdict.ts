import type { Line, Puzzle } from '@parlour/rithmomachia/puzzle';
import type { Message } from '../board/messages.tsx';
import { useWords } from '../board/words.ts';
import { useText } from '../text.ts';

/** Says what comes of a move in a puzzle, with the sums. */
export function useVerdict({ goal, answer }: Puzzle): (line: Line) => Message {
  const t = useText();
  const words = useWords('modern');
  return ({ after, worth, refuted }) => {
    const [move = '', reply = ''] = (refuted ?? after).moves;
    const isAnswer = worth === answer.worth;
    const { last, harmonies } = refuted ?? after;
    const harmony = harmonies.map(words.harmony).join(' ');
    const told = { captures: last?.captures, tone: isAnswer ? 'harmony' : 'warning' } as const;
    if (goal === 'take-most') {
      const title = worth
        ? t('puzzle.takes', { move, count: worth })
        : t('puzzle.takesNothing', { move });
      return { ...told, title, detail: t(isAnswer ? 'puzzle.most' : 'puzzle.more') };
    }
    const outcome = isAnswer ? 'met' : refuted ? 'undone' : 'missed';
    const title = t(`puzzle.${goal}.${outcome}`, { move, reply });
    const progression = goal === 'make-harmony' && isAnswer && after.harmonies[0];
    return {
      ...told,
      title,
      detail: progression ? `${harmony} ${words.rule(progression)}` : harmony,
    };
  };
}
