import { act, render, screen } from '@testing-library/react';
import { createRef } from 'react';
import { expect, test } from 'vitest';
import { press } from './fixtures/screen.js';
import { Rithmomachia } from './index.ts';

test('features that are off have no button', async () => {
  const features = { hints: false, undo: false, sharing: false, guide: false };
  render(<Rithmomachia locked features={features} />);
  expect(screen.queryByLabelText(/^(Hint|Undo|Guide)$/)).toBeNull();
  await press('Menu');
  await screen.findByText('Resign');
  expect(screen.queryByText(/Export|Import/)).toBeNull();
});

test('a site draws the pieces and the results, and a locked rematch keeps its sides', async () => {
  const ref = createRef();
  const Piece = ({ piece }) => <i data-testid={piece.side} />;
  const Results = ({ outcome }) => <p>{`Seat ${outcome.winners[0]} wins`}</p>;
  render(<Rithmomachia locked ref={ref} components={{ Piece, Results }} />);
  expect(screen.getAllByTestId('white').length).toBeGreaterThan(20);
  await act(() => ref.current.session.send({ type: 'resign' }, 0));
  expect(screen.getByText('Seat 1 wins')).toBeVisible();
  await act(() => ref.current.session.restart({ white: 1 }));
  expect(ref.current.session.config().white).toBe(0);
});
