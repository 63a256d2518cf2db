import { parseSettings, refuse, wholeNumber, type Result, type Seat } from '@parlour/core';
import * as v from 'valibot';
import type { Side } from './cells.ts';
import { canMove } from './movement.ts';
import { placePieces, type Placement, type Rules } from './pieces.ts';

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
}

const pieces = v.pipe(v.string(), v.maxLength(500));
const placement = v.nullable(v.object({ white: pieces, black: pieces }));

const configSchema = v.object({
  rules: v.optional(v.picklist(['modern', 'classical']), 'modern'),
  white: v.optional(v.picklist([0, 1]), 0),
  points: v.optional(wholeNumber(0, 999), 30),
  common: v.optional(v.nullable(v.picklist(COMMON_VICTORIES)), 'body'),
  proper: v.optional(v.nullable(v.picklist(PROPER_VICTORIES)), 'small'),
  bodies: v.optional(wholeNumber(1, 24), 4),
  goods: v.optional(wholeNumber(1, 2000), 100),
  digits: v.optional(wholeNumber(1, 50), 8),
  honour: v.optional(wholeNumber(1, 24), 4),
  repetitionDraw: v.optional(v.boolean(), true),
  quietDraw: v.optional(v.boolean(), true),
  position: v.optional(placement, null),
  laterPosition: v.optional(placement),
});

export function parseConfig(input: unknown): Result<RithmomachiaConfig> {
  const parsed = parseSettings(configSchema, input);
  if (!parsed.ok) {
    return parsed;
  }
  const { rules, common, proper, position } = parsed.value;
  if (rules === 'classical' && !common && !proper) {
    return refuse('no-victory');
  }
  const board = placePieces(rules, position);
  return board && canMove(rules, board, 'white') ? parsed : refuse('bad-position');
}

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
