import { boardCode, writeMbf } from '@parlour/minesweeper/sharing';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, test } from 'vitest';
import {
  cells,
  choose,
  click,
  KNOWN_BOARD,
  openOptions,
  press,
  reload,
  revealNext,
  savedState,
  show,
  states,
  stored,
} from '../fixtures/playing.tsx';

const slider = (name) => screen.getByRole('slider', { name });
const untilCells = (count) => waitFor(() => expect(cells()).toHaveLength(count));

function beginOwnGame(props) {
  show(props);
  click(60);
  return states();
}

async function playDaily(says) {
  await choose('Daily');
  await screen.findByText(says);
  await press('Play');
  await untilCells(256);
}

async function paste(board) {
  await openOptions('Share');
  const field = await screen.findByRole('textbox', { name: 'Paste a link or code' });
  fireEvent.change(field, { target: { value: boardCode(board) } });
  await press('Play');
}

test('a side’s slider keeps the density without drift, and Back discards it', async () => {
  show();
  await openOptions();
  const minesAt = (value) => {
    fireEvent.change(slider('Width'), { target: { value } });
    return slider('Mines').valueAsNumber;
  };
  expect([5, 97, 6, 11, 12].map(minesAt)).toEqual([14, 265, 16, 30, 33]);
  await press('Back');
  await untilCells(198);
});

test('the options say when Play would replace a game', async () => {
  beginOwnGame();
  await openOptions();
  expect(screen.queryByText(/replaces your unfinished game/)).toBeNull();
  await userEvent.click(screen.getByRole('radio', { name: /Beginner/ }));
  expect(screen.getByText(/replaces your unfinished game/)).toBeVisible();
});

test('flag mode outlasts a reload', async () => {
  show();
  await press('Flag mode');
  reload();
  expect(screen.getByRole('button', { name: 'Flag mode' })).toHaveAttribute('aria-pressed', 'true');
});

describe('the daily board', () => {
  test('is played beside the player’s own game, and its try waits', async () => {
    const own = beginOwnGame();
    await playDaily(/Only your first try counts/);
    click(states().indexOf('start'));
    const daily = states();
    reload();
    expect(screen.getByText('The daily board')).toBeVisible();
    expect(states()).toEqual(daily);
    await press('My game');
    expect(states()).toEqual(own);

    await playDaily(/takes it up where you left it/);
    expect(states()).toEqual(daily);
    revealNext(false, ':daily');
    expect(stored('records').value.daily).toHaveLength(1);
    await playDaily(/You have had today’s try/);
    expect(await screen.findByText('It sets no record')).toBeVisible();
    expect(savedState(':daily')).toMatchObject({ origin: 'retried', clicks: 0 });
  });

  test('outlasts the smiley, which asks before it replaces the own game', async () => {
    const own = beginOwnGame();
    await playDaily(/Only your first try counts/);
    click(states().indexOf('start'));
    await press('New game');
    await screen.findByRole('alertdialog', { name: 'Replace this game?' });
    expect(states()).toEqual(own);
    await press('Start a new game');
    await untilCells(256);
    expect(savedState()).toMatchObject({ origin: 'dealt', noGuess: false });
    expect(savedState(':daily')).toMatchObject({ origin: 'daily', status: 'playing' });
  });

  test.each([false, true])('leaves “No guessing” at %s', async (noGuess) => {
    const toggle = () => screen.getByRole('switch', { name: 'No guessing' });
    show();
    await openOptions();
    if (noGuess) {
      await userEvent.click(toggle());
    }
    await userEvent.click(screen.getByRole('radio', { name: /Daily/ }));
    await screen.findByText(/Only your first try counts/);
    await userEvent.click(screen.getByRole('radio', { name: /Beginner/ }));
    expect(toggle().checked).toBe(noGuess);
    await userEvent.click(screen.getByRole('radio', { name: /Daily/ }));
    await press('Play');
    await untilCells(256);
    await choose('Beginner');
    expect(toggle().checked).toBe(noGuess);
  });
});

describe('someone’s board', () => {
  test.each([undefined, null])('leaves the own game whole, with saveKey %s', async (saveKey) => {
    const own = beginOwnGame({ saveKey });
    await paste({ ...KNOWN_BOARD, start: 0 });
    await untilCells(49);
    expect(screen.getByText('A shared board')).toBeVisible();
    await press('My game');
    expect(states()).toEqual(own);
  });

  test('asks before it replaces another that is unfinished', async () => {
    show();
    await paste(KNOWN_BOARD);
    await untilCells(49);
    click(0);
    await paste({ ...KNOWN_BOARD, width: 8 });
    await press('Go on with it');
    expect(savedState(':opened')).toMatchObject({ width: 7, clicks: 1 });
  });

  test('says that its first cell may lose, if it has no start', async () => {
    show();
    await openOptions('Share');
    await screen.findByRole('button', { name: 'Open an MBF file' });
    const bytes = writeMbf(KNOWN_BOARD);
    // jsdom's files cannot be read as a buffer.
    const file = { slice: () => ({ arrayBuffer: async () => bytes.buffer }) };
    fireEvent.change(document.querySelector('[type=file]'), { target: { files: [file] } });
    await screen.findByText(/the first cell may lose/);
    await press('Play');
    expect(await screen.findByText('Careful: the first cell may be a mine')).toBeVisible();
  });

  test('is not taken for the preset of its size', async () => {
    show({ config: { width: 9, height: 9, layout: [...Array(10).keys()] }, saveKey: null });
    await choose('Beginner');
    await press('Play');
    await untilCells(81);
    click(0);
    expect(states()[0]).toBe('0');
  });
});
