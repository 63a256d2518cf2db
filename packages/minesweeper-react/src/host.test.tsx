import { screen } from '@testing-library/react';
import { createRef } from 'react';
import { expect, test } from 'vitest';
import { click, reload } from './fixtures/playing.tsx';

test('a seed gives one layout and a marked start, whatever the first tap', () => {
  const boards = [0, 80].map((first) => {
    const ref = createRef();
    reload({ ref, seed: 'monday', saveKey: null, config: { width: 9, height: 9, mines: 10 } });
    const { start } = ref.current.session.getSnapshot().view;
    click(first);
    return { start, layout: ref.current.session.config().layout };
  });
  expect(boards[0]).toEqual({ start: expect.any(Number), layout: expect.any(Array) });
  expect(boards[1]).toEqual(boards[0]);
});

test('a locked game has no options', () => {
  reload({ locked: true });
  expect(screen.getByRole('button', { name: 'New game' })).toBeVisible();
  expect(screen.queryByRole('button', { name: 'Options' })).toBeNull();
});
