import type { Ending, RithmomachiaConfig, Rules } from '@parlour/rithmomachia';

/** A position to try. A test plays each one through the rules, and holds its caption to the result. */
export interface Example {
  /** Without these it is the traditional start. */
  white?: string;
  black?: string;
  config?: Partial<RithmomachiaConfig>;
  area?: string;
  upright?: boolean;
  /** A move of White's that is already made, so that the reader plays Black. */
  lead?: string;
  move: string;
  /** Any other move does as well. */
  isFree?: boolean;
  /** The cells that the move attacks. */
  threatens?: string[];
  ends?: Ending['by'];
}

const OWN_HALF = { area: 'I1:P8', upright: true, isFree: true };
const WIDE = { area: 'E1:K7', isFree: true };
const ROW_OF_THREE = 'G3=C4 G4=C6 J2=C8';

const MODERN = {
  opening: { ...OWN_HALF, move: 'M5-J2' },
  circle: { white: 'H4=C8', move: 'H4-F6', isFree: true },
  triangle: { white: 'H4=T20', move: 'H4-L4', isFree: true },
  square: { white: 'H4=S45', move: 'H4-J2', isFree: true },
  pyramid: { white: 'H4=P', move: 'H4-G5', isFree: true },
  equality: { white: 'J2=C16', black: 'G5=T16', move: 'J2xG5' },
  multiple: { white: 'K4=T72', black: 'F4=C9', move: 'K4xF4' },
  divisor: { white: 'J6=C4', black: 'G3=T12', move: 'J6xG3' },
  sum: { white: 'K4=T9 L2=C16', black: 'F4=C25', move: 'K4xF4' },
  difference: { white: 'K4=T20 L6=C8', black: 'F4=T12', move: 'K4xF4' },
  ambush: { white: 'K4=T20 I6=C8 L2=S15', black: 'G4=S28', move: 'L2-J2*G4' },
  product: { white: 'K4=T6 I6=C2 I4=S25', black: 'G4=T12', move: 'I4-I2*G4' },
  ratio: { white: 'K4=T72 I2=C8 L6=S25', black: 'G4=C9', move: 'L6-J6*G4' },
  faces: { white: 'H4=P', black: 'G5=C7', move: 'H4xG5' },
  fork: { white: 'J5=C4', black: 'G6=T12 K2=T16', move: 'J5-I4', threatens: ['G6', 'K2'] },
  arithmetic: { white: ROW_OF_THREE, move: 'J2-G5' },
  geometric: { white: 'F3=C4 G4=T6 L5=T9', move: 'L5-H5' },
  harmonic: { white: 'E4=T9 F4=S15 K4=S45', move: 'K4-G4' },
  break: { white: ROW_OF_THREE, black: 'E4=T12', lead: 'J2-G5', move: 'E4xG4' },
  points: {
    white: 'K4=T20',
    black: 'F4=S120',
    config: { points: 3 },
    move: 'K4xF4',
    ends: 'points',
  },
  stands: { white: ROW_OF_THREE, black: 'E6=C7', lead: 'J2-G5', move: 'E6-F5', ends: 'harmony' },
} satisfies Record<string, Example>;

const CLASSICAL = {
  opening: { ...OWN_HALF, move: 'N2-L2' },
  circle: { white: 'H4=C8', move: 'H4-G4', isFree: true },
  triangle: { white: 'H4=T20', move: 'H4-F4', isFree: true },
  square: { ...WIDE, white: 'H4=S45', move: 'H4-E4' },
  pyramid: { ...WIDE, white: 'H4=P', move: 'H4-H7' },
  meeting: { white: 'L4=T25', black: 'H4=C25', move: 'L4-J4*H4' },
  ambush: { white: 'L4=T9 H5=C16', black: 'H4=C25', move: 'L4-J4*H4' },
  assault: { white: 'K5=C4', black: 'G4=T12', move: 'K5-K4*G4' },
  siege: { white: 'G1=C2 I1=C4 H3=C6', black: 'H1=C81', area: 'E1:L5', move: 'H3-H2*H1' },
  layers: { white: 'J4=C16', black: 'H4=P', move: 'J4-I4*H4' },
  unmask: { white: 'K4=C4 I4=T20', black: 'G4=T12', move: 'I4-I6*G4' },
  smallWin: { white: 'F2=C4 E5=C6 I4=C8', move: 'I4-H4', ends: 'small' },
  bigWin: {
    white: 'F2=C4 E5=C6 G6=T9 I4=C8',
    config: { proper: 'big' },
    move: 'I4-H4',
    ends: 'big',
  },
  greatWin: {
    white: 'F2=C6 E6=T9 H5=C4',
    black: 'L4=T12',
    config: { proper: 'great' },
    move: 'H5-H4*L4',
    ends: 'great',
  },
  double: {
    white: 'L4=T6',
    black: 'G4=T12 J1=C3',
    config: { bodies: 2 },
    area: 'E1:L5',
    move: 'L4-J4*J1*G4',
    ends: 'body',
  },
} satisfies Record<string, Example>;

export const EXAMPLES: Record<Rules, Record<string, Example>> = {
  modern: MODERN,
  classical: CLASSICAL,
};
