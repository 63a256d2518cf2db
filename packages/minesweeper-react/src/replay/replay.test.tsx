import { manualClock, openTestSession } from '@parlour/core/testing';
import { minesweeper } from '@parlour/minesweeper';
import { act, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import {
  choose,
  click,
  KNOWN_BOARD,
  openOptions,
  press,
  reload,
  revealNext,
  savedState,
  show,
  stored,
} from '../fixtures/playing.tsx';
import { MinesweeperPlay } from '../index.ts';

// jsdom has no canvas.
vi.mock('../play/fireworks.tsx', () => ({ Fireworks: () => null }));
afterEach(() => vi.useRealTimers());

const replayed = (cell) => document.querySelector(`dialog [data-cell="${cell}"]`).dataset.state;

test('a game without a record, as in a room, plays back in its own time, and pauses and scrubs', async () => {
  const clock = manualClock();
  const session = openTestSession(minesweeper, { config: KNOWN_BOARD, clock });
  render(<MinesweeperPlay session={{ ...session, result: undefined }} />);
  for (const cell of [0, 27, 34]) {
    clock.tick(2000);
    await act(() => session.send({ type: 'reveal', cell }));
  }
  await press('Replay');
  const time = await screen.findByRole('slider', { name: 'Time' });
  fireEvent.change(time, { target: { value: 10 } });
  expect(time).toHaveAttribute('aria-valuetext', '1.0 of 4.0 s');
  const [play, speed] = ['Play', /^Speed/].map((name) => screen.getByRole('button', { name }));
  const wait = (ms) => act(() => vi.advanceTimersByTime(ms));
  vi.useFakeTimers();
  fireEvent.click(play);
  wait(900);
  expect([0, 27].map(replayed)).toEqual(['0', 'covered']);
  wait(200);
  expect(replayed(27)).toBe('2');
  fireEvent.click(play);
  wait(5000);
  expect(replayed(34)).toBe('covered');
  fireEvent.click(speed);
  fireEvent.click(play);
  wait(1000);
  expect(replayed(34)).toBe('exploded');
  expect(play).toHaveAccessibleName('Play');
});

test('a best game without flags is listed as one, and plays back after a reload', async () => {
  show();
  await choose('Beginner');
  await press('Play');
  await screen.findByRole('grid');
  click(40);
  while (savedState().endedAt === null) {
    revealNext();
  }
  // The next game is begun before the replay has been kept.
  fireEvent.keyDown(screen.getByRole('grid'), { key: 'F2' });
  await waitFor(() => expect(stored('replays')).not.toBeNull());
  reload();
  await openOptions('Records');
  await userEvent.click(await screen.findByRole('switch', { name: 'Only wins without flags' }));
  await press(/s: replay$/);
  fireEvent.change(await screen.findByRole('slider', { name: 'Time' }), {
    target: { value: 9999 },
  });
  expect(within(screen.getByRole('dialog')).getByLabelText('Mines left: 0')).toBeVisible();
});
