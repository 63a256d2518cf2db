import { manualClock, openTestSession } from '@parlour/core/testing';
import { minesweeper } from '@parlour/minesweeper';
import { act, cleanup, render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { KNOWN_BOARD, press } from '../fixtures/playing.tsx';
import { MinesweeperPlay } from '../index.ts';

// jsdom has no canvas.
vi.mock('../play/fireworks.tsx', () => ({ Fireworks: () => null }));

/** Shows a board, and gives the function that clears it in so long. */
function open(config) {
  const clock = manualClock();
  const session = openTestSession(minesweeper, { config, clock });
  render(<MinesweeperPlay session={session} linkTo={JSON.stringify} />);
  return async (ms) => {
    for (const cell of [0, 27, 41]) {
      await act(() => session.send({ type: 'reveal', cell }));
      act(() => clock.tick(ms / 2));
    }
  };
}

test('the result’s link shows a friend the time before play, and whether they beat it', async () => {
  await open(KNOWN_BOARD)(5000);
  await press('Share');
  const link = await screen.findByRole('textbox', { name: 'Link to the same mines' });
  for (const [ms, verdict] of [
    [3500, 'You beat it by 1.500 s!'],
    [5000, 'A dead heat!'],
    [5250, '0.250 s too slow'],
  ]) {
    cleanup();
    const clear = open(JSON.parse(link.value));
    expect(screen.getByText('Time to beat: 5.000 s')).toBeVisible();
    await clear(ms);
    expect(screen.getByText(verdict)).toBeVisible();
  }
});
