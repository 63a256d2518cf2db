import { openTestSession } from '@parlour/core/testing';
import { minesweeper } from '@parlour/minesweeper';
import { ParlourProvider } from '@parlour/react';
import { act, cleanup, render } from '@testing-library/react';
import fc from 'fast-check';
import { Profiler, StrictMode } from 'react';
import { expect, test, vi } from 'vitest';
import { cells, click, KNOWN_BOARD, states } from '../fixtures/playing.tsx';
import { MinesweeperBoard, MinesweeperPlay } from '../index.ts';

const cell = fc.nat(48);
const step = fc.record({
  move: fc.record({ type: fc.constantFrom('reveal', 'flag', 'flag', 'chord'), cell }),
  marked: fc.option(cell),
  noted: cell,
  locale: fc.constantFrom('en', 'en', 'de'),
  turned: fc.constantFrom(false, false, true),
});

const looksIn = ({ container }) =>
  [...container.querySelectorAll('[role=gridcell]')].map((element) => ({
    ...element.dataset,
    name: element.getAttribute('aria-label'),
    text: element.textContent,
  }));

test('after any moves and changes, a board looks as if it were drawn afresh', () => {
  const property = fc.property(fc.array(step, { maxLength: 8 }), (steps) => {
    const session = openTestSession(minesweeper, { config: { ...KNOWN_BOARD, start: 0 } });
    const board = ({ locale, noted = -1, marked, turned }) => (
      <ParlourProvider locale={locale}>
        <MinesweeperBoard
          {...{ marked, turned }}
          view={session.getSnapshot().view}
          follow={session}
          notes={Object.assign([], { [noted]: { mark: 'guess', text: '?', label: 'guess' } })}
        />
      </ParlourProvider>
    );
    const kept = render(board({}), { wrapper: StrictMode });
    for (const each of steps) {
      kept.rerender(board(each));
      session.send(each.move);
    }
    expect(looksIn(kept)).toEqual(looksIn(render(board(steps.at(-1) ?? {}))));
    cleanup();
  });
  fc.assert(property, { numRuns: 30 });
});

test('a plain reveal is drawn at once, and React renders nothing', async () => {
  const session = openTestSession(minesweeper, { config: KNOWN_BOARD });
  const onRender = vi.fn();
  render(
    <Profiler id="game" onRender={onRender}>
      <MinesweeperPlay session={session} />
    </Profiler>,
  );
  click(0);
  onRender.mockClear();
  click(27);
  expect(states()[27]).toBe('2');
  expect(cells()[27]).toHaveAccessibleName('Row 4, column 7: 2');
  expect(onRender).not.toHaveBeenCalled();
  act(() => cells()[5].focus());
  expect(states()[27]).toBe('2');
  await act(() => session.restart({ width: 5, height: 6, mines: 1 }));
  expect(states()).toEqual(Array(30).fill('covered'));
});
