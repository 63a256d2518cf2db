import { act, render, screen } from '@testing-library/react';
import { createRef } from 'react';
import { expect, test } from 'vitest';
import { MemoryQuiz } from './index.ts';

test('a locked round begins at once, and ends on the site’s own results', async () => {
  const ref = createRef();
  const Results = ({ players, result }) => (
    <h2>{`${players[0].name}: ${result.scores[0].points}`}</h2>
  );
  render(<MemoryQuiz locked ref={ref} players={[{ name: 'Ada' }]} components={{ Results }} />);
  const { session } = ref.current;
  await act(async () => {
    while (session.getSnapshot().view.phase !== 'recall') {
      await session.skip();
    }
    await session.send({ type: 'stop' });
  });
  expect(await screen.findByRole('heading', { name: 'Ada: 0' }, { timeout: 4000 })).toBeVisible();
});
