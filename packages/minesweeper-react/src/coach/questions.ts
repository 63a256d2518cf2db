import {
  dailyBoard,
  hintInView,
  lossInView,
  mineProbabilities,
  minesweeperDealer,
} from '@parlour/minesweeper/solver';

const ANSWERS = {
  daily: dailyBoard,
  deal: minesweeperDealer.choose,
  hint: hintInView,
  loss: lossInView,
  odds: mineProbabilities,
};

export type Topic = keyof typeof ANSWERS;
export type Question<T extends Topic = Topic> = [
  topic: T,
  details: Parameters<(typeof ANSWERS)[T]>,
];
export type Answer<T extends Topic> = Awaited<ReturnType<(typeof ANSWERS)[T]>>;

export const answer = ([topic, details]: Question): unknown =>
  (ANSWERS[topic] as (...details: unknown[]) => unknown)(...details);
