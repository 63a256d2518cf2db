import { fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { layOut } from '../board/layout.ts';
import controls from '../fixtures/controls-v1.json';
import {
  cells,
  click,
  openOptions,
  press,
  reload,
  show,
  states,
  stored,
} from '../fixtures/playing.tsx';

const config = { width: 5, height: 5, layout: [0, 21, 23] };

test('Play applies the controls and keeps the game, and Back discards them', async () => {
  show({ config });
  click(6);
  for (const leave of ['Back', 'Play']) {
    expect(stored('controls')).toBeNull();
    await openOptions('Controls');
    await userEvent.click(screen.getByRole('switch', { name: 'Question marks' }));
    await userEvent.click(screen.getByRole('switch', { name: /^Tap a number/ }));
    await userEvent.click(screen.getByRole('radio', { name: 'Large' }));
    await press(leave);
  }
  expect(stored('controls')).toEqual(controls);
  expect(states()[6]).toBe('1');
});

test('with version 1 controls, a question mark outlasts a reload and only a key chords', () => {
  localStorage['parlour:controls:minesweeper'] = JSON.stringify(controls);
  show({ config });
  click(6);
  [0, 1, 1].forEach((cell) => click(cell, 2));
  reload({ config });
  expect(cells()[1]).toHaveAccessibleName(/question mark$/);
  expect(cells()[1]).toHaveTextContent('?');
  click(6);
  expect(states()[1]).toBe('covered');
  fireEvent.focus(cells()[6]);
  fireEvent.keyDown(cells()[6], { key: ' ' });
  expect(cells()[1]).toHaveAccessibleName(/: 1$/);
});

test('a chosen cell size is kept, and pans where it does not fit', () => {
  const [beginner, phone] = [
    { width: 9, height: 9 },
    { width: 393, height: 615 },
  ];
  expect(layOut(beginner, phone, 24)).toMatchObject({ cell: 24, pans: false });
  expect(layOut(beginner, phone, 44).pans).toBe(true);
});
