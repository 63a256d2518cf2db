import Papa from 'papaparse';
import type { ClassResults } from './types.ts';

const COLUMNS = [
  'child',
  'round',
  'game',
  'points',
  'outOf',
  'finished',
  'roundSeconds',
  'item',
  'answer',
  'right',
  'seconds',
  'slip',
] as const;

export interface CsvWords {
  /** Decides the decimal sign, and with it the separator that Excel expects. */
  locale: string;
  heading(column: (typeof COLUMNS)[number]): string;
  yes: string;
  no: string;
  game(id: string): string;
  slip(code: string): string;
}

/** Excel would run these as formulas, or turn them into dates, times and other numbers. */
const NOT_PLAIN_TEXT = /^\s*[=+\-@＝＋－＠]|^[\t\r]|^\d+([/.:,-]\d+)+$|^0\d+$/;

const asText = (text: string): string => (NOT_PLAIN_TEXT.test(text) ? `'${text}` : text);

/** One row for each answer, and one for a round or a child without any. */
export function resultsCsv({ children, rounds }: ClassResults, words: CsvWords): string {
  const { format } = new Intl.NumberFormat(words.locale, {
    useGrouping: false,
    maximumFractionDigits: 1,
    numberingSystem: 'latn',
  });
  const flag = (isSo: boolean): string => (isSo ? words.yes : words.no);
  const rows = children.flatMap(({ id, name }) => {
    const own = rounds.flatMap(({ game, attempts }, at) => {
      const attempt = attempts.find(({ child }) => child === id);
      if (!attempt) {
        return [];
      }
      const { points, outOf, isFinished, timeMs, answers } = attempt;
      const round = [
        format(at + 1),
        asText(words.game(game)),
        format(points),
        format(outOf),
        flag(isFinished),
        format(timeMs / 1000),
      ];
      const answered = answers.map(({ item, given, right, ms, slip }) => [
        ...round,
        ...[asText(item ?? ''), asText(given ?? ''), flag(right)],
        ...[given === null ? '' : format(ms / 1000), slip ? asText(words.slip(slip)) : ''],
      ]);
      return answered.length > 0 ? answered : [round];
    });
    return (own.length > 0 ? own : [[]]).map((row) => [asText(name), ...row]);
  });
  const table = [COLUMNS.map(words.heading), ...rows].map((row) =>
    COLUMNS.map((_, at) => row[at] ?? ''),
  );
  // The mark tells Excel that this is UTF-8. Quotes keep a cell whole under the other separator too.
  return `\ufeff${Papa.unparse(table, {
    delimiter: format(0.5).includes(',') ? ';' : ',',
    quotes: (cell: string) => /[;\t]|,\D/.test(cell),
  })}\r\n`;
}
