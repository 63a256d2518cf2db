import { unnamedPlayers } from '@parlour/core';
import { manualClock, openTestSession } from '@parlour/core/testing';
import { memoryPairs } from '@parlour/memory-pairs';
import { SaveScope } from '@parlour/react';
import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MemoryPairsPlay } from './play.tsx';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Cards 1 and 2 are an abacus and its number, and so are 3 and 4, and so on. */
const inOrder = {
  ...memoryPairs,
  setup(...args) {
    const state = memoryPairs.setup(...args);
    const cards = state.cards.toSorted((a, b) => a.value - b.value || a.kind.localeCompare(b.kind));
    return { ...state, cards };
  },
};

function show(session, saveKey) {
  return render(
    <SaveScope saveKey={saveKey}>
      <MemoryPairsPlay session={session} />
    </SaveScope>,
  );
}

function play({ players = unnamedPlayers(1), config, saveKey = null } = {}) {
  const clock = manualClock();
  const session = openTestSession(inOrder, { config, clock, players });
  return { session, tick: (ms) => act(() => clock.tick(ms)), ...show(session, saveKey) };
}

const button = (name) => screen.getByRole('button', { name });
const status = () => screen.getByRole('status');
const faceDown = () => screen.getAllByRole('button', { name: /face down/ });

async function flip(...places) {
  for (const place of places) {
    await act(async () => fireEvent.click(button(new RegExp(`^Card ${place}:`))));
  }
}

async function takeEveryPair() {
  await flip(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
  act(() => vi.advanceTimersByTime(1500));
}

test('two players: refusals, the miss, the timer and a pause', async () => {
  const players = unnamedPlayers(2);
  players[0].name = '<b>$t(pairs) {{name}}';
  const { tick, session } = play({ players, config: { turnSeconds: 15 } });
  expect(status()).toHaveTextContent('Turn: <b>$t(pairs) {{name}}');
  await flip(2, 2);
  expect(status()).toHaveTextContent('already face up');
  await flip(4, 6);
  expect(status()).toHaveTextContent('Wait for these two');
  expect(faceDown()).toHaveLength(10);
  tick(1500);
  expect(status()).toHaveTextContent('Turn: Player 2');

  await flip(1);
  tick(5000);
  await act(() => session.pause());
  tick(60_000);
  await act(async () => fireEvent.click(button('Resume')));
  expect(screen.getByRole('timer')).toHaveAccessibleName('Seconds left: 10');
  tick(10_000);
  expect(status()).toHaveTextContent('Time is up.');
  expect(faceDown()).toHaveLength(12);
});

test('face-down cards of a kind are identical, even after being seen', async () => {
  const { tick } = play();
  await flip(1, 3);
  tick(1500);
  act(() => vi.advanceTimersByTime(1000));
  const looks = faceDown().map(({ outerHTML }) =>
    outerHTML.replace(/Card \d+|tabindex="-?\d"/g, ''),
  );
  expect([looks.length, new Set(looks).size]).toEqual([12, 2]);
});

test('a player who took no pair has no stars', async () => {
  const { tick } = play({ players: unnamedPlayers(2) });
  await flip(1, 4);
  tick(1500);
  await takeEveryPair();
  expect(screen.getByRole('heading', { name: 'Player 2 wins!' })).toBeVisible();
  const stars = screen
    .getAllByRole('row', { name: /Player \d/ })
    .map((row) => within(row).getByRole('img', { name: /stars/ }));
  expect(stars[0]).toHaveAccessibleName('5 of 5 stars');
  expect(stars[1]).toHaveAccessibleName('0 of 5 stars');
});

test('a personal best is new once: not on reopening, and not for a tie', async () => {
  const { session, unmount } = play({ saveKey: 'best' });
  await takeEveryPair();
  expect(screen.getByText('A new personal best!')).toBeVisible();
  unmount();
  show(session, 'best');
  expect(screen.getByText(/Personal best: 6 moves/)).toBeVisible();
  expect(screen.queryByText('A new personal best!')).toBeNull();

  await act(() => session.restart());
  expect(screen.getByText(/Personal best: 6 moves/)).toBeVisible();
  await takeEveryPair();
  expect(screen.getByRole('heading', { name: 'Perfect memory!' })).toBeVisible();
  expect(screen.queryByText('A new personal best!')).toBeNull();
});

test('a tap after the last pair cannot start another game', async () => {
  const { session } = play();
  await takeEveryPair();
  await act(async () => fireEvent.click(button('Play again')));
  expect(session.getSnapshot().outcome).toEqual({ winners: [0] });
});
