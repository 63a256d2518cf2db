import { unnamedPlayers } from '@parlour/core';
import { openTestSession } from '@parlour/core/testing';
import { minesweeper, PRESETS } from '@parlour/minesweeper';
import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import {
  click,
  KNOWN_BOARD,
  openOptions,
  press,
  reload,
  revealNext,
  show,
  states,
  stored,
} from '../fixtures/playing.tsx';
import { MinesweeperPlay } from '../index.ts';

// jsdom has no canvas.
vi.mock('../play/fireworks.tsx', () => ({ Fireworks: () => null }));

const figure = async (name) => (await screen.findByText(name)).nextElementSibling;

/** The arcade's kind of game: no config from the host, and begun from the options. */
async function beginBeginner() {
  show();
  await openOptions();
  await userEvent.click(screen.getByRole('radio', { name: /Beginner/ }));
  await press('Play');
  await screen.findByRole('grid');
  click(40);
}

test('a game is recorded the moment it ends, with nothing to be loaded', async () => {
  await beginBeginner();
  revealNext(false);
  expect(stored('records').value.beginner).toHaveLength(1);
  reload();
  expect(stored('records').value.beginner).toHaveLength(1);
});

test('efficiency counts wasted clicks, across a reload, and throughput does not', async () => {
  const props = { config: KNOWN_BOARD };
  show(props);
  click(0);
  click(0);
  reload(props);
  await act(async () => click(19));
  await act(async () => click(19));
  click(27);
  click(41);
  expect(screen.getByText(/^3BV 3 · .*\/s · 50%$/)).toBeVisible();
  reload(props);
  await press('Explain');
  expect(await figure('Clicks')).toHaveTextContent('6');
  expect(await figure('Efficiency')).toHaveTextContent('50%');
  expect(await figure('Throughput')).toHaveTextContent('100%');
});

test('a record without a count of wasted clicks shows its throughput alone', async () => {
  const standard = [
    ['old', 1, 9000, 10, 20],
    ['new', 2, 9500, 10, 20, 5],
  ];
  localStorage['parlour:records:minesweeper'] = JSON.stringify({ format: 1, value: { standard } });
  show();
  await openOptions('Records');
  expect(await screen.findByRole('row', { name: /^9.000 .* – 50% / })).toBeVisible();
  expect(screen.getByRole('row', { name: /^9.500 .* 40% 50% / })).toBeVisible();
});

test.each(['Hint', 'Chances of a mine'])('%s asks before it costs a record', async (aid) => {
  await beginBeginner();
  const before = states();
  await press(aid);
  expect(await screen.findByRole('alertdialog')).toHaveAccessibleDescription(/sets no record/);
  await press('Go on alone');
  expect(stored('save').match.state.assisted).toBe(false);
  expect(states()).toEqual(before);
  await press(aid);
  await press('Help me');
  expect(stored('save').match.state.assisted).toBe(true);
});

test('help is given at once where no record is at stake', async () => {
  show({ config: KNOWN_BOARD });
  click(0);
  await press('Hint');
  expect(await screen.findByText('Look at the marked number.')).toBeVisible();
});

test('in a team, nobody is told that they hit the mine', async () => {
  const players = unnamedPlayers(2);
  const session = openTestSession(minesweeper, { config: KNOWN_BOARD, players });
  render(<MinesweeperPlay session={session} />);
  await act(() => session.send({ type: 'reveal', cell: 20 }, 1));
  expect(screen.getByText('The team hit a mine')).toBeVisible();
  expect(await screen.findByText('The team hit a mine. Game over.')).toBeInTheDocument();
});

test('a tap reads storage once and writes it once', () => {
  show({ config: PRESETS.expert });
  click(0);
  const [read, written] = ['getItem', 'setItem'].map((name) => vi.spyOn(Storage.prototype, name));
  click(states().indexOf('covered'), 2);
  expect([read.mock.calls.length, written.mock.calls.length]).toEqual([1, 1]);
  vi.restoreAllMocks();
});
