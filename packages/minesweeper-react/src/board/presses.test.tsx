import { openTestSession } from '@parlour/core/testing';
import { minesweeper } from '@parlour/minesweeper';
import { act, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { KNOWN_BOARD } from '../fixtures/playing.tsx';
import { MinesweeperBoard } from '../index.ts';

const COVERED = ['Row 4, column 7: covered', 27];
const FLAGGED = ['Row 3, column 7: flagged', 20];
const NUMBER = ['Row 3, column 6: 1', 19];
const EMPTY = ['Row 1, column 1: empty', 0];

/** Shows a board, and gives the cell and what presses have come to so far. */
function show([name], props) {
  const session = openTestSession(minesweeper, { config: KNOWN_BOARD });
  session.send({ type: 'reveal', cell: 0 });
  session.send({ type: 'flag', cell: 20 });
  const made = [];
  render(
    <MinesweeperBoard
      view={session.getSnapshot().view}
      onMove={({ type, cell }) => made.push(`${type} ${cell}`)}
      onWasted={() => made.push('wasted')}
      {...props}
    />,
  );
  return { cell: screen.getByRole('gridcell', { name }), made };
}

describe('a finger', () => {
  beforeEach(() => vi.useFakeTimers());
  afterEach(() => vi.useRealTimers());
  const finger = { pointerType: 'touch', pointerId: 1, clientX: 50, clientY: 50 };
  // jsdom has no PointerEvent.
  const point = (cell, type, changes) =>
    fireEvent(cell, Object.assign(new Event(`pointer${type}`, { bubbles: true }), finger, changes));
  const wait = (ms) => act(() => vi.advanceTimersByTime(ms));

  function touch(cell, ms, during = () => {}) {
    point(cell, 'down');
    during();
    wait(ms);
    point(cell, 'up');
    fireEvent.click(cell);
  }

  test.each([
    [COVERED, 399, {}, 'reveal 27'],
    [COVERED, 400, {}, 'flag 27'],
    [COVERED, 200, { holdMs: 200 }, 'flag 27'],
    [COVERED, 50, { flagMode: true }, 'flag 27'],
    [COVERED, 400, { flagMode: true }, 'reveal 27'],
    [FLAGGED, 900, {}, 'flag 20'],
    [FLAGGED, 50, {}, 'wasted'],
    [NUMBER, 900, {}, 'chord 19'],
    [EMPTY, 50, {}, 'wasted'],
  ])('on %j for %i ms with %j is %s, once', (target, ms, props, result) => {
    const { cell, made } = show(target, props);
    touch(cell, ms);
    expect(made).toEqual([result]);
  });

  test('flags once, though Android adds a context menu to a hold', () => {
    const { cell, made } = show(COVERED);
    touch(cell, 10, () => {
      wait(450);
      fireEvent.contextMenu(cell);
    });
    expect(made).toEqual(['flag 27']);
  });

  test.each([
    ['slides away', (cell) => point(cell, 'move', { clientY: 61 }), []],
    ['is cancelled', (cell) => point(cell, 'cancel'), []],
    ['is joined', (cell) => point(cell, 'down', { pointerId: 2 }), []],
    ['wobbles', (cell) => point(cell, 'move', { clientY: 59 }), ['reveal 27']],
  ])('that %s', (_, gesture, result) => {
    const { cell, made } = show(COVERED);
    touch(cell, 50, () => gesture(cell));
    wait(1000);
    expect(made).toEqual(result);
  });
});

test.each([
  [COVERED, '[MouseLeft]', 'reveal 27'],
  [COVERED, '[MouseRight]', 'flag 27'],
  [NUMBER, '[MouseLeft]', 'chord 19'],
  [NUMBER, '[MouseMiddle]', 'chord 19'],
  [NUMBER, '[MouseRight]', 'wasted'],
])('the mouse on %j with %s is %s', async (target, keys, result) => {
  const { cell, made } = show(target);
  await userEvent.pointer({ keys, target: cell });
  expect(made).toEqual([result]);
});

test('both buttons are one chord, and nothing is wasted', () => {
  const { cell, made } = show(NUMBER);
  fireEvent.mouseDown(cell, { button: 2, buttons: 2 });
  fireEvent.mouseDown(cell, { button: 0, buttons: 3 });
  fireEvent.mouseUp(cell, { button: 2, buttons: 1 });
  fireEvent.mouseUp(cell, { button: 0, buttons: 0 });
  expect(made).toEqual(['chord 19']);
});

test('a bare click, as a screen reader sends it, reveals', () => {
  const { cell, made } = show(COVERED);
  fireEvent.click(cell);
  expect(made).toEqual(['reveal 27']);
});

test('keys move and play, but not with Ctrl, and F flags in either mode', async () => {
  const { made } = show(EMPTY, { flagMode: true });
  await userEvent.tab();
  await userEvent.keyboard('{End}{ArrowDown>3/}{Control>}f{/Control}f{Enter}');
  expect(made).toEqual(['flag 27', 'flag 27']);
});
