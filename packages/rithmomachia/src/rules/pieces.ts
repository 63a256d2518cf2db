import { CELLS, placeOf, SIDES, stepFrom, type Cell, type Side, type Step } from './cells.ts';

export type Rules = 'modern' | 'classical';
export type Shape = 'circle' | 'triangle' | 'square' | 'pyramid';

export interface Piece {
  /** The cell where it stands at the traditional start. */
  id: Cell;
  side: Side;
  shape: Shape;
  /** One number, or a modern pyramid's faces, or a classical pyramid's remaining layers. */
  numbers: number[];
}

/** One entry for each of `CELLS`. */
export type Board = (Piece | null)[];

/** Each side's pieces as `cell=piece`, such as `G4=C4 H2=P`. */
export type Placement = Record<Side, string>;

const START: Placement = {
  white: `M6=C2 M5=C4 M4=C6 M3=C8 N6=C4 N5=C16 N4=C36 N3=C64
    N8=T9 N7=T6 O6=T25 O5=T20 O4=T42 O3=T49 N2=T72 N1=T81
    O8=S15 P8=S25 O7=S45 P7=S81 P2=S169 O1=S153 P1=S289 O2=P`,
  black: `D6=C9 D5=C7 D4=C5 D3=C3 C6=C81 C5=C49 C4=C25 C3=C9
    C8=T100 C7=T90 B6=T64 B5=T56 B4=T30 B3=T36 C2=T12 C1=T16
    A8=S361 A7=S225 B7=S120 A2=S121 B2=S66 A1=S49 B1=S28 B8=P`,
};

const PYRAMIDS: Record<Rules, Record<Side, number[]>> = {
  modern: { white: [64, 49, 36, 25], black: [36, 25, 16, 4] },
  classical: { white: [36, 25, 16, 9, 4, 1], black: [64, 49, 36, 25, 16] },
};

const SHAPES: Record<string, Shape> = { C: 'circle', T: 'triangle', S: 'square', P: 'pyramid' };

const entriesOf = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

function readEntry(entry: string, rules: Rules, side: Side): Piece | null {
  const [, id, name = ''] = /^([A-P][1-8])=([CTS]\d+|P)$/.exec(entry) ?? [];
  const shape = SHAPES[name.charAt(0)];
  const numbers = name === 'P' ? [...PYRAMIDS[rules][side]] : [Number(name.slice(1))];
  return id && shape ? { id, side, shape, numbers } : null;
}

/** A side's 24 pieces, with the pyramid last. */
export const armyOf = (rules: Rules, side: Side): Piece[] =>
  entriesOf(START[side]).flatMap((entry) => readEntry(entry, rules, side) ?? []);

export const totalOf = ({ numbers }: Pick<Piece, 'numbers'>): number =>
  numbers.reduce((sum, number) => sum + number, 0);

export const isSameKind = (a: Piece | null | undefined, b: Piece | null | undefined): boolean =>
  a && b ? a.side === b.side && a.shape === b.shape && totalOf(a) === totalOf(b) : !a && !b;

/** `null` if an entry is unreadable, shares a cell, or names a piece that the army lacks. */
export function placePieces(rules: Rules, placement: Placement | null): Board | null {
  const board: Board = CELLS.map(() => null);
  for (const side of SIDES) {
    const unused = armyOf(rules, side);
    for (const entry of entriesOf((placement ?? START)[side])) {
      const wanted = readEntry(entry, rules, side);
      const piece = unused.find((each) => isSameKind(each, wanted));
      if (!wanted || !piece || board[placeOf(wanted.id)]) {
        return null;
      }
      unused.splice(unused.indexOf(piece), 1);
      board[placeOf(wanted.id)] = piece;
    }
  }
  return board;
}

export interface Placed {
  place: number;
  piece: Piece;
}

export function piecesOf(board: Board, side: Side): Placed[] {
  const found: Placed[] = [];
  board.forEach((piece, place) => piece?.side === side && found.push({ place, piece }));
  return found;
}

/** The first piece in that direction. */
export function lookFrom(
  board: Board,
  from: number,
  step: Step,
): (Placed & { distance: number }) | null {
  let distance = 1;
  for (let place = stepFrom(from, step); place >= 0; place = stepFrom(place, step)) {
    const piece = board[place];
    if (piece) {
      return { place, piece, distance };
    }
    distance += 1;
  }
  return null;
}

export function afterMoving(board: Board, from: number, to: number): Board {
  const next = [...board];
  next[to] = board[from] ?? null;
  next[from] = null;
  return next;
}
