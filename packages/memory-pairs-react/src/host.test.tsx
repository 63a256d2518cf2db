import { act, fireEvent, render, screen } from '@testing-library/react';
import { createRef } from 'react';
import { expect, test, vi } from 'vitest';
import { MemoryPairs } from './index.ts';

const cards = () => screen.getAllByRole('button', { name: /^Card/ });

/** Tries each card against each later one. */
async function finish(session) {
  const cardAt = (place) => session.getSnapshot().view.cards[place];
  for (let first = 0; first < 12; first += 1) {
    for (let second = first + 1; cardAt(first).takenBy === null; second += 1) {
      if (cardAt(second).takenBy === null) {
        await session.send({ type: 'flip', card: first });
        await session.send({ type: 'flip', card: second });
        await session.skip();
      }
    }
  }
}

test('a site draws the cards, and learns nothing of one that lies face down', () => {
  const CardBack = vi.fn(() => 'back');
  const CardFace = ({ place }) => `face ${place}`;
  render(<MemoryPairs locked components={{ CardBack, CardFace }} />);
  fireEvent.click(cards()[1]);
  expect(cards()[0]).toHaveTextContent(/^back$/);
  expect(cards()[1]).toHaveTextContent('face 1');
  expect(CardBack.mock.calls[0][0]).toEqual({ kind: expect.any(String), place: 0 });
});

test('a face that throws loses no move', () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  render(<MemoryPairs locked components={{ CardFace: ({ missing }) => missing.value }} />);
  fireEvent.click(cards()[0]);
  expect(cards()[0]).toHaveAttribute('data-state', 'up');
  expect(cards()[0].querySelector('.parlour-flip-face')).not.toBeEmptyDOMElement();
  logged.mockRestore();
});

test('a site shows its own results, and may keep no bests', async () => {
  const ref = createRef();
  const Results = ({ result }) => <h2>{`${result.scores[0].points} pairs`}</h2>;
  const props = { config: { pairs: 6 }, features: { records: false }, components: { Results } };
  render(<MemoryPairs locked ref={ref} {...props} />);
  await act(() => finish(ref.current.session));
  expect(await screen.findByRole('heading', { name: '6 pairs' }, { timeout: 4000 })).toBeVisible();
  expect(localStorage.getItem('parlour:bests:memory-pairs')).toBeNull();
});

test('the setup offers no guide or link where they are off', () => {
  render(<MemoryPairs features={{ guide: false, sharing: false }} linkTo={() => '/pairs'} />);
  expect(screen.getByRole('button', { name: 'Start' })).toBeVisible();
  expect(screen.queryByRole('button', { name: /How to play|link/i })).toBeNull();
});
