import type { Seat, Snapshot } from '@parlour/core';
import type { MemoryQuizConfig, MemoryQuizMove, MemoryQuizView } from '@parlour/memory-quiz';
import type { PlayProps } from '@parlour/react';

export type MemoryQuizPlayProps = PlayProps<MemoryQuizConfig, MemoryQuizMove, MemoryQuizView>;

/** This device's seats that have neither finished nor spent their guesses. */
export const seatsStillGuessing = ({ seats, waitingFor }: Snapshot<MemoryQuizView>): Seat[] =>
  seats.filter((seat) => waitingFor.includes(seat));

export const foundCount = ({ cards }: MemoryQuizView): number =>
  cards.filter(({ foundBy }) => foundBy !== null).length;

/** One person plays, and on this device. */
export const isSolo = ({ seats, players }: Snapshot<MemoryQuizView>): boolean =>
  players.length === 1 && seats.length === 1;
