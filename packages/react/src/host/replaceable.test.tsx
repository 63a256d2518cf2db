import { render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { expectHeading, parts, press } from '../fixtures/count.tsx';
import { LocalGame, ReplaceableResults } from '../index.ts';

const withResults = {
  ...parts,
  Play: (props) => (
    <ReplaceableResults {...props}>
      <parts.Play {...props} />
    </ReplaceableResults>
  ),
};

const show = (Results) =>
  render(<LocalGame parts={withResults} locked config={{ goal: 1 }} components={{ Results }} />);

test('a site’s Results take over at the end, and can play again', async () => {
  show(({ view, result, session }) => (
    <button onClick={() => session.restart()}>{`${view.count} in ${result.record.game}`}</button>
  ));
  await press('Count', '1 in count');
  await expectHeading('0 of 1');
});

test('Results that throw give way to the game’s own', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  show(() => {
    throw new Error('The site’s own');
  });
  await press('Count');
  await expectHeading('1 of 1');
  logged.mockRestore();
});

test('an element in place of a component is named', () => {
  show(<p />);
  expect(screen.getByRole('alert')).toHaveTextContent('components.Results');
});
