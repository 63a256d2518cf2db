import { fireEvent, screen, waitFor } from '@testing-library/react';
import { createRef } from 'react';
import { expect, test } from 'vitest';
import {
  cells,
  click,
  KNOWN_BOARD,
  openOptions,
  reload,
  revealNext,
  savedState,
  stored,
} from './fixtures/playing.tsx';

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

test('features that are off have no button, key or page', async () => {
  reload({ features: { hints: false, records: false, sharing: false, guide: false } });
  click(0);
  fireEvent.keyDown(cells()[0], { key: 'p' });
  expect(screen.queryByRole('button', { name: /Hint|Chances/ })).toBeNull();
  while (savedState().status === 'playing') {
    revealNext();
  }
  expect(savedState()).toMatchObject({ status: 'won', assisted: false });
  expect(stored('records')).toBeNull();
  await openOptions();
  expect(screen.getAllByRole('tab').map((tab) => tab.textContent)).toEqual(['Board', 'Controls']);
  expect(screen.queryByRole('button', { name: 'How to play' })).toBeNull();
});

test('a site’s Results take the footer’s place', () => {
  const Results = ({ result }) => <p>{`Out of ${result.scores[0].outOf}`}</p>;
  reload({ config: KNOWN_BOARD, components: { Results } });
  click(20);
  expect(screen.getByText('Out of 45')).toBeVisible();
  expect(screen.queryByRole('button', { name: 'Review' })).toBeNull();
});

test('a game that ends before the records have come is added to them, not put in their place', async () => {
  const items = new Map();
  const played = () =>
    Object.values(JSON.parse(items.get('parlour:records:minesweeper')).value).flat();
  for (const games of [1, 2]) {
    let sendRecords;
    const held = new Promise((resolve) => (sendRecords = resolve));
    const storage = {
      getItem: (key) =>
        key.includes('records') ? held.then(() => items.get(key)) : items.get(key),
      setItem: (key, text) => void items.set(key, text),
    };
    const ref = createRef();
    reload({ ref, storage, locked: true });
    for (let cell = 0; !ref.current.session.getSnapshot().outcome; cell += 1) {
      click(cell);
    }
    sendRecords();
    await waitFor(() => expect(played()).toHaveLength(games));
  }
  expect(localStorage).toHaveLength(0);
});
