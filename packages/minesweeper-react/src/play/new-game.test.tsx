import { unnamedPlayers } from '@parlour/core';
import { openTestSession } from '@parlour/core/testing';
import { minesweeper } from '@parlour/minesweeper';
import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { click, KNOWN_BOARD, press } from '../fixtures/playing.tsx';
import { MinesweeperPlay } from '../index.ts';

function begin(config, seats) {
  const session = openTestSession(minesweeper, { config, players: unnamedPlayers(seats) });
  render(<MinesweeperPlay session={session} />);
  click(0);
  return () => session.getSnapshot().view.status;
}

test('the smiley restarts a player’s own game at once', async () => {
  const status = begin(KNOWN_BOARD, 1);
  await press('New game');
  expect(status()).toBe('idle');
});

test.each([
  [/whole team/, KNOWN_BOARD, 2],
  [/your try at the daily board/, { ...KNOWN_BOARD, origin: 'daily' }, 1],
])('the smiley asks first: %s', async (loss, config, seats) => {
  const status = begin(config, seats);
  await press('New game');
  expect(await screen.findByRole('alertdialog')).toHaveAccessibleDescription(loss);
  await press('Cancel');
  expect(status()).toBe('playing');
  await press('New game');
  await press('End this game');
  expect(status()).toBe('idle');
});
