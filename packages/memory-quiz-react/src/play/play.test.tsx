import { unnamedPlayers } from '@parlour/core';
import { manualClock, openTestSession } from '@parlour/core/testing';
import { memoryQuiz } from '@parlour/memory-quiz';
import { SaveScope } from '@parlour/react';
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import { MemoryQuizPlay } from './play.tsx';

const button = (name) => screen.getByRole('button', { name });
const news = () => screen.getByRole('status');
const tapIn = (number) =>
  act(async () => [...String(number)].forEach((digit) => fireEvent.click(button(digit))));

async function pressOnceSettled(name) {
  const settling = await screen.findByRole('button', { name });
  await waitFor(() => expect(settling).not.toHaveAttribute('aria-disabled'));
  await userEvent.click(settling);
}

afterEach(() => vi.useRealTimers());

function open(config, { numbers = [11, 22, 33, 44, 55], players = 1 } = {}) {
  const cards = numbers.map((number) => ({ number, foundBy: null }));
  const game = { ...memoryQuiz, setup: (...args) => ({ ...memoryQuiz.setup(...args), cards }) };
  const clock = manualClock();
  return {
    clock,
    session: openTestSession(game, { config, clock, players: unnamedPlayers(players) }),
  };
}

/** The same match as one device in a room has it. */
function inRoom(session, seat, mayControl = false) {
  const snapshots = new WeakMap();
  function getSnapshot() {
    const whole = session.getSnapshot();
    snapshots.set(whole, snapshots.get(whole) ?? { ...whole, seats: [seat], mayControl });
    return snapshots.get(whole);
  }
  return { ...session, getSnapshot };
}

function recall(config, { seat, mayControl, ...options } = {}) {
  const { session, clock } = open(config, options);
  clock.tick(13_000);
  render(
    <MemoryQuizPlay session={seat === undefined ? session : inRoom(session, seat, mayControl)} />,
  );
  fireEvent.click(button('Number pad'));
  return { session, clock };
}

test('a paused flash says so to a guest, and leaves the beads in view', async () => {
  const { session } = open({});
  await session.skip();
  render(<MemoryQuizPlay session={inRoom(session, 0)} />);
  expect(screen.queryByRole('alert')).toBeNull();
  await act(() => session.pause());
  expect(screen.getByRole('alert')).toHaveTextContent('Paused');
  expect(screen.getByRole('img', { name: /Tens rod: 1 one-bead/ })).toBeVisible();
  await act(() => session.resume());
  expect(screen.queryByRole('alert')).toBeNull();
});

test('a flash whose next number never comes says that it is waiting', () => {
  vi.useFakeTimers();
  const { session } = open({});
  const began = Date.now();
  render(<MemoryQuizPlay session={{ ...session, matchTime: () => Date.now() - began }} />);
  act(() => vi.advanceTimersByTime(4000));
  expect(screen.queryByRole('alert')).toBeNull();
  act(() => vi.advanceTimersByTime(1000));
  expect(screen.getByRole('alert')).toHaveTextContent('Waiting for the connection');
});

test('the pad finds a number, repeats it for free, and pays for a wrong one', async () => {
  recall({});
  await tapIn(22);
  expect(screen.getByRole('img', { name: /^Number 2: 22, found/ })).toBeVisible();
  await tapIn(22);
  expect(news()).toHaveTextContent('22 is already found.');
  await tapIn(98);
  expect(news()).toHaveTextContent('No 98. Wrong guesses left: 6.');
  await userEvent.type(screen.getByRole('textbox'), '3');
  expect(screen.queryByRole('group', { name: 'Number pad' })).toBeNull();
  expect(screen.getByRole('textbox')).toHaveValue('3');
});

test('a slow 6-9-1 with 69 in the deal finds both, and is told of no refusal', async () => {
  vi.useFakeTimers();
  const { session } = recall({ difficulty: 'expert' }, { numbers: [69, 691, 3, 444, 555] });
  for (const digit of '691') {
    await tapIn(digit);
    await act(() => vi.advanceTimersByTimeAsync(800));
  }
  expect(news()).toHaveTextContent('Yes, 691!');
  expect(session.getSnapshot().view.scores).toMatchObject([{ right: 2, wrong: 0 }]);
});

test('late digits land on the pad, and Play again waits to be seen', async () => {
  vi.useFakeTimers();
  const { session } = recall({});
  for (const number of [11, 22, 33, 44, 55]) {
    await tapIn(number);
  }
  act(() => vi.advanceTimersByTime(1000));
  await tapIn(12);
  expect(news()).toHaveTextContent('Yes, 55! The round is over.');
  act(() => vi.advanceTimersByTime(500));
  fireEvent.click(button('Play again'));
  expect(screen.getByRole('heading', { name: 'Every number found!' })).toBeVisible();
  act(() => vi.advanceTimersByTime(1000));
  await act(async () => fireEvent.click(button('Play again')));
  expect(session.getSnapshot().view.phase).toBe('countdown');
});

test('Finish asks first, and the results show what was missed', async () => {
  const { session } = recall({});
  await tapIn(11);
  await userEvent.click(button('Finish'));
  await userEvent.click(await screen.findByRole('button', { name: 'Keep guessing' }));
  expect(session.getSnapshot().outcome).toBeNull();
  await userEvent.click(button('Finish'));
  await pressOnceSettled('Finish now');
  expect(await screen.findByRole('heading', { name: '1 of 5 found' })).toBeVisible();
  expect(screen.getAllByRole('img', { name: /missed$/ })).toHaveLength(4);
});

test('a rival on a shared device spends only their own guesses', async () => {
  recall({ mode: 'competitive' }, { players: 2 });
  for (let guess = 0; guess < 8; guess += 1) {
    await tapIn(99);
  }
  expect(news()).toHaveTextContent('You have no guesses left.');
  await userEvent.click(screen.getByRole('radio', { name: /Player 2/ }));
  expect(news()).toHaveTextContent('Player 1: no 99. Finished: 1 of 2');
  expect(screen.getByTitle('Wrong guesses left')).toHaveTextContent('7');
  await tapIn(11);
  expect(screen.getByRole('radio', { name: 'Player 2 1 #1' })).toBeChecked();
});

test('a player who is waited for sees the time run, and may ask for more', async () => {
  const { session, clock } = recall({}, { players: 2, seat: 1 });
  expect(screen.queryByRole('timer')).toBeNull();
  await act(() => session.send({ type: 'stop' }, 0));
  expect(screen.getByRole('timer')).toHaveTextContent('the round ends in 60 s');
  clock.tick(50_000);
  await userEvent.click(button('More time'));
  act(() => clock.tick(59_000));
  expect(session.getSnapshot().outcome).toBeNull();
  act(() => clock.tick(1000));
  expect(news()).toHaveTextContent('The round is over.');
});

test('a host who has finished may end the wait for an absent player, after a question', async () => {
  const { session } = recall({}, { players: 2, seat: 0, mayControl: true });
  await act(() => session.send({ type: 'stop' }, 0));
  await pressOnceSettled('End now');
  expect(session.getSnapshot().outcome).toBeNull();
  await pressOnceSettled('End the round');
  expect(await screen.findByRole('heading', { name: '0 of 5 found' })).toBeVisible();
});

/** A round in which each seat has typed its numbers and stopped. */
async function finished(config, ...typed) {
  const { session, clock } = open(config, { players: typed.length });
  clock.tick(13_000);
  for (const [seat, numbers] of typed.entries()) {
    for (const number of numbers) {
      await session.send({ type: 'guess', number }, seat);
    }
    await session.send({ type: 'stop' }, seat);
  }
  return session;
}

async function mistakes() {
  const { tBodies } = await screen.findByRole('table', { name: /what was typed/ });
  return [...tBodies[0].rows].map(({ cells }) => [...cells].map((cell) => cell.textContent));
}

test('the results set what was typed beside what was missed, and keep the best', async () => {
  const session = await finished({}, [11, 22, 38, 90]);
  render(
    <SaveScope saveKey="quiz">
      <MemoryQuizPlay session={session} />
    </SaveScope>,
  );
  expect(await mistakes()).toEqual([
    ['33', '38 Top bead added'],
    ['44, 55', '90'],
  ]);
  expect(screen.getByText('A new personal best!')).toBeVisible();
  expect(JSON.parse(localStorage['parlour:recalls:quiz']).value).toEqual({
    'easy 5 2': { right: 2, wrong: 2 },
  });
});

test.each([
  ['cooperative', '90, 91'],
  ['competitive', '91'],
])('in a room, the second %s player looks back on %s', async (mode, typed) => {
  render(<MemoryQuizPlay session={inRoom(await finished({ mode }, [90], [91]), 1)} />);
  expect(await mistakes()).toEqual([['11, 22, 33, 44, 55', typed]]);
  expect(screen.queryByText(/personal best/i)).toBeNull();
});
