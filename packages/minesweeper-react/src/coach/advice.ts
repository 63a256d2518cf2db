import type { MinesweeperView } from '@parlour/minesweeper';
import type { Hint, Loss } from '@parlour/minesweeper/solver';
import type { CellNote } from '../board/note.ts';
import type { Text } from '../text.ts';
import { percent, roundedRisk } from '../figures.ts';

/** What the coach says, and marks on the board. */
export interface Advice {
  words: string[];
  /** The cells that the words are about, for those who cannot see the marks. */
  places?: { key: 'numbersAt' | 'doReveal' | 'doFlag'; cells: number[] };
  notes: CellNote[];
}

function noting(...groups: [cells: number[], note: CellNote][]): CellNote[] {
  const notes: CellNote[] = [];
  groups.forEach(([cells, note]) => cells.forEach((cell) => (notes[cell] = note)));
  return notes;
}

export const notedCells = ({ notes }: Advice): number[] => notes.flatMap((_, cell) => [cell]);

function numberNotes({ rule, numbers }: Hint, t: Text): [number[], CellNote][] {
  const isPair = rule === 'within' || rule === 'overlap';
  return [
    [numbers, { mark: 'first', label: t('noteFirst') }],
    [isPair ? numbers.slice(1) : [], { mark: 'second', label: t('noteSecond') }],
  ];
}

const revealNote = ({ rule }: Hint, t: Text): CellNote =>
  rule === 'guess'
    ? { mark: 'guess', text: '?', label: t('noteGuess') }
    : { mark: 'safe', label: t('noteSafe') };

/** A hint's first step, which gives nothing away. */
export function whereToLook(hint: Hint, t: Text): Advice {
  const { rule, numbers } = hint;
  const plain = { count: t('lookCount'), guess: t('lookGuess') }[rule as string];
  return {
    words: [plain ?? t('look', { count: numbers.length })],
    places: plain ? undefined : { key: 'numbersAt', cells: numbers },
    notes: noting(...numberNotes(hint, t)),
  };
}

/** Only the cells that a hint would reveal. */
export const whatToReveal = (hint: Hint, t: Text): Omit<Advice, 'words'> => ({
  places: { key: 'doReveal', cells: hint.reveal },
  notes: noting([hint.reveal, revealNote(hint, t)]),
});

/** The move, and its reason. */
export function theMove(hint: Hint, view: MinesweeperView, t: Text, language: string): Advice {
  const { rule, reveal, numbers, known, found, risk } = hint;
  const { cells, width, mines } = view;
  const [first = 0, second = 0] = numbers.map((cell) => cells[cell] as number);
  const isBesideSecond = (cell: number): boolean => {
    const other = numbers[1] as number;
    const rows = Math.floor(cell / width) - Math.floor(other / width);
    return Math.abs(rows) <= 1 && Math.abs((cell % width) - (other % width)) <= 1;
  };
  const toFind = mines - known.length;
  const reasons: Record<Hint['rule'], () => string[]> = {
    full: () => [t('full', { first })],
    within: () => [
      t('within', { first, second, count: second - known.filter(isBesideSecond).length }),
    ],
    overlap: () => [
      t('overlap', { first, second, count: found.length }),
      reveal.length > 0 ? t('overlapSafe', { first }) : '',
    ],
    group: () => [t('group')],
    count: () => [toFind > 0 ? t('count', { count: toFind }) : t('countNone')],
    guess: () => [t('guess', { risk: percent(roundedRisk(risk), language) })],
  };
  const unflagged = known.filter((cell) => cells[cell] !== 'flagged');
  return {
    words: [
      unflagged.length > 0 ? t('known', { count: unflagged.length }) : '',
      ...reasons[rule](),
      reveal.some((cell) => cells[cell] === 'flagged') ? t('unflag') : '',
    ],
    places:
      reveal.length > 0 ? { key: 'doReveal', cells: reveal } : { key: 'doFlag', cells: found },
    notes: noting(
      ...numberNotes(hint, t),
      [unflagged, { mark: 'known', label: t('noteKnown') }],
      [found, { mark: 'found', text: '!', label: t('noteFound') }],
      [reveal, revealNote(hint, t)],
    ),
  };
}

/** How the numbers gave a blunder's mine away. */
export function whyAMine({ fatal, proof }: Loss, { cells }: MinesweeperView, t: Text): Advice {
  const count = cells[proof[0] ?? -1] as number;
  const others = proof.length > 0 ? 'mineByGroup' : 'mineByCount';
  return {
    words: [proof.length === 1 ? t('mineByNumber', { count }) : t(others)],
    places: proof.length > 0 ? { key: 'numbersAt', cells: proof } : undefined,
    notes: noting(
      [proof, { mark: 'first', label: t('noteFirst') }],
      [[fatal], { mark: 'found', text: '!', label: t('noteFound') }],
    ),
  };
}

/** The overlay. Cells with one risk share one note, so that those that keep it are not redrawn. */
export function oddsNoter(t: Text, language: string): (chance: number) => CellNote {
  const notes = new Map<number, CellNote>();
  return (chance) => {
    const risk = roundedRisk(chance);
    const note = notes.get(risk) ?? {
      mark: `odds-${risk === 1 ? 5 : Math.ceil(Math.min(risk * 6, 4))}`,
      text: String(Math.round(risk * 100)),
      label: t('noteOdds', { risk: percent(risk, language) }),
    };
    notes.set(risk, note);
    return note;
  };
}
