import type { Line } from './story.ts';

/** Letters that are not an accent on another. */
const PLAIN: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
};

/** Without case, accents, spaces and punctuation, but for the signs that change a number. */
function fold(answer: string): string {
  const letters = answer
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/g, '')
    .replace(/[ßæœøłđıς]/g, (letter) => PLAIN[letter] ?? letter)
    .replace(/(\d)[.,](?=\d{3}(?!\d))/g, '$1')
    .replace(/^\s*[-−–](?=\d)/, '¬')
    .replace(/(\d)[.,/⁄:](?=\d)/g, '$1¬')
    .replace(/[\p{P}\p{Z}\p{C}`´]/gu, '');
  // An answer may be nothing but punctuation.
  return letters || answer.trim();
}

/** Whether this answer, typed for a riddle or picked in a quiz, is right. */
export function isRight(line: Extract<Line, { kind: 'riddle' | 'quiz' }>, given: string): boolean {
  return line.kind === 'quiz'
    ? given === line.answers[0]
    : line.answers.some((answer) => fold(answer) === fold(given));
}
