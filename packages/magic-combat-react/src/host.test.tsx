import { act, fireEvent, render, screen } from '@testing-library/react';
import { SPELLS, STRENGTHS } from '@parlour/magic-combat';
import { createRef } from 'react';
import { expect, test } from 'vitest';
import { MagicCombat } from './index.ts';

test('a guide that is off has no button and no key', () => {
  render(<MagicCombat features={{ guide: false }} />);
  expect(screen.queryByRole('button', { name: /Matchup guide|Magic circle/ })).toBeNull();
  const notHandled = fireEvent.keyDown(screen.getByRole('region', { name: /^Fight/ }), {
    key: 'g',
  });
  expect(notHandled).toBe(true);
});

test('a site shows its own results, which keep their keys', async () => {
  const ref = createRef();
  render(
    <MagicCombat ref={ref} components={{ Results: () => <input aria-label="Your name" /> }} />,
  );
  const { session } = ref.current;
  for (let turn = 0; turn < 200 && !session.getSnapshot().outcome; turn += 1) {
    await act(() =>
      session.send({ type: 'attack', element: SPELLS[turn % 8], strength: STRENGTHS[0] }),
    );
  }
  expect(fireEvent.keyDown(screen.getByLabelText('Your name'), { key: 'g' })).toBe(true);
  expect(screen.queryByRole('alertdialog')).toBeNull();
});
