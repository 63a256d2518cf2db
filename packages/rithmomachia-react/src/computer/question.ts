import type { Result } from '@parlour/core';
import type { RithmomachiaMove, RithmomachiaView } from '@parlour/rithmomachia';
import {
  chooseMove,
  chooseReply,
  explainMove,
  type BotOptions,
  type Hint,
} from '@parlour/rithmomachia/bot';
import { dailyPuzzle, type Puzzle } from '@parlour/rithmomachia/puzzle';

export type Question =
  | ({ asks: 'reply'; view: RithmomachiaView; seat: number } & BotOptions)
  | ({ asks: 'hint'; view: RithmomachiaView } & BotOptions)
  | { asks: 'puzzle'; day: string };

export interface Answers {
  reply: RithmomachiaMove;
  hint: Hint;
  puzzle: Result<Puzzle>;
}

export function answer(question: Question, limits?: { timeMs: number }): Answers[keyof Answers] {
  switch (question.asks) {
    case 'reply':
      return chooseReply(question.view, { ...question, ...limits });
    case 'hint':
      return explainMove(question.view, chooseMove(question.view, { ...question, ...limits }));
    case 'puzzle':
      return dailyPuzzle(question.day);
  }
}
