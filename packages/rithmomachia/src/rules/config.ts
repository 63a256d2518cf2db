import type { Seat } from '@parlour/core';
import type { Side } from './cells.ts';
import type { Placement, Rules } from './pieces.ts';

export const COMMON_VICTORIES = [
  'body',
  'goods',
  'lawsuit',
  'honour',
  'honour-and-lawsuit',
] as const;
export const PROPER_VICTORIES = ['small', 'big', 'great'] as const;

export type CommonVictory = (typeof COMMON_VICTORIES)[number];
export type ProperVictory = (typeof PROPER_VICTORIES)[number];

export interface RithmomachiaConfig {
  rules: Rules;
  /** The seat that plays White. A rematch changes it. */
  white: 0 | 1;
  /** Modern: the points that win. 0 turns that victory off. */
  points: number;
  /** Classical: the victories agreed on. One of the two may be `null`. */
  common: CommonVictory | null;
  proper: ProperVictory | null;
  /** The prisoners that win by body. */
  bodies: number;
  /** The total that wins by goods, lawsuit or honour. */
  goods: number;
  /** The most digits that a lawsuit may use. */
  digits: number;
  /** The most prisoners that honour may use. */
  honour: number;
  /** Whether a position's third appearance is a draw. */
  repetitionDraw: boolean;
  /** Whether 100 plies without a capture are a draw. */
  quietDraw: boolean;
  /** Another start than the traditional one, with White to move. */
  position: Placement | null;
  /** Set when `position` is for this game alone, as an imported one is: where later games start. */
  laterPosition?: Placement | null;
  /** A day such as `2027-03-14`. A game in the page then shows that day's puzzle in its place. */
  puzzle?: string;
}

/** The thresholds of a short game under each rule set, and of a full one, which are the defaults. */
export const LENGTHS = {
  'ten-minutes': { points: 15, common: 'body', bodies: 2 },
  full: { points: 30, common: 'body', bodies: 4 },
} as const satisfies Record<string, Partial<RithmomachiaConfig>>;

export type Length = keyof typeof LENGTHS;

/** The length that some settings have under their own rules, if it is one of those. */
export const lengthOf = ({
  rules,
  points,
  common,
  bodies,
}: RithmomachiaConfig): Length | undefined =>
  (['ten-minutes', 'full'] as const).find((length) =>
    rules === 'modern'
      ? points === LENGTHS[length].points
      : common === LENGTHS[length].common && bodies === LENGTHS[length].bodies,
  );

/** The settings that a new game begins with, after one that had these. */
export function nextGameConfig({
  laterPosition,
  ...config
}: RithmomachiaConfig): RithmomachiaConfig {
  return laterPosition === undefined ? config : { ...config, position: laterPosition };
}

/** A rematch is a new game with the sides swapped. */
export const rematchConfig = (config: RithmomachiaConfig): RithmomachiaConfig => ({
  ...nextGameConfig(config),
  white: config.white === 0 ? 1 : 0,
});

export const seatOf = ({ white }: RithmomachiaConfig, side: Side): Seat =>
  side === 'white' ? white : 1 - white;

export const sideOf = ({ white }: RithmomachiaConfig, seat: Seat): Side =>
  seat === white ? 'white' : 'black';
