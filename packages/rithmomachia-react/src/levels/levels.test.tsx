import { LocalGame } from '@parlour/react';
import { act, render, screen } from '@testing-library/react';
import { createRef } from 'react';
import { beforeEach, expect, test } from 'vitest';
import { rithmomachiaEntryWith } from '../entry.ts';
import { click, note, press, storeVersion1 } from '../fixtures/screen.js';
import { Rithmomachia } from '../index.ts';

beforeEach(() => localStorage.clear());

const WINNING = 'N7xC7 B3-A3 C7xB7 D5-E4 B7xB8 C2xN2 O7xA7 N2xO2 A7xA3'
  .split(' ')
  .map((ply, at) => {
    const [from, to, ambush] = ply.split(/[-x*]/);
    return { seat: at % 2, move: { type: 'move', from, to, ambush } };
  });

const radio = (name) => screen.getByRole('radio', { name });

test('a newcomer meets level 1 only where the site asks, and has not set the game up', async () => {
  const parts = await rithmomachiaEntryWith({ firstOpponent: 1 }).load();
  const { rerender } = render(<LocalGame parts={parts} />);
  expect(radio(/Novice/)).toBeChecked();
  rerender(<LocalGame parts={parts} config={{ points: 15 }} />);
  expect(radio('Two players')).toBeChecked();
  expect(radio(/Ten minutes/)).toBeChecked();
  rerender(<Rithmomachia />);
  expect(radio('Two players')).toBeChecked();
  expect(radio(/Full game/)).toBeChecked();
});

test('a win joins the stored record once, and leads to the next level', async () => {
  storeVersion1();
  const ref = createRef();
  render(<Rithmomachia ref={ref} />);
  await click(radio('Computer'));
  expect(radio(/Novice/)).toHaveAccessibleName(/beaten in a full game/);
  await click(radio(/Pupil/));
  await click(radio(/Ten minutes/));
  await press('Start');
  const { session } = ref.current;
  expect(session.config().points).toBe(15);
  await act(() => session.restart(undefined, undefined, WINNING.slice(0, -1)));
  await act(() => session.send(WINNING.at(-1).move));
  expect(note()).toHaveTextContent('White wins on points! Pupil beaten.');
  expect(JSON.parse(localStorage['parlour:levels:rithmomachia']).value.slice(2)).toEqual([
    { rules: 'modern', level: 2, length: 'ten-minutes' },
  ]);
  await press('Next level: Scholar');
  expect(screen.getByRole('group', { name: 'Black: Scholar' })).toBeVisible();
});
