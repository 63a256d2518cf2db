import * as v from 'valibot';
import type { Actor, Seat } from './game.ts';
import { wholeNumber } from './parse.ts';
import type { Player } from './session.ts';

export const LONGEST_NAME = 50;

export const playersSchema: v.GenericSchema<Player[]> = v.array(
  v.object({
    name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
    colour: wholeNumber(0, 7),
    computer: v.nullable(wholeNumber(1, 99)),
  }),
);

/** That many people without names, each in a colour of their own. */
export const unnamedPlayers = (count: number): Player[] =>
  Array.from({ length: count }, (_, seat) => ({ name: '', colour: seat % 8, computer: null }));

/** The seat that a device plays and sees as: its first that is awaited, else its first. */
export const defaultSeat = (seats: readonly Seat[], waitingFor: readonly Actor[]): Seat | null =>
  seats.find((seat) => waitingFor.includes(seat)) ?? seats[0] ?? null;
