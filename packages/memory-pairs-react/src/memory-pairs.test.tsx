import { act, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { MemoryPairs } from './index.ts';

const choose = (group, name) =>
  userEvent.click(
    within(screen.getByRole('radiogroup', { name: group })).getByRole('radio', { name }),
  );
const start = () => userEvent.click(screen.getByRole('button', { name: 'Start' }));

test('a computer takes its turn', async () => {
  render(<MemoryPairs />);
  await choose('Players', '2');
  await userEvent.selectOptions(
    screen.getByRole('combobox', { name: /seat 1/ }),
    'Computer: perfect memory',
  );
  await start();
  await waitFor(() =>
    expect(screen.getByRole('status')).toHaveTextContent(/Card \d+.*Turn: Computer 1/),
  );
});

test('the largest number grows to fit the pairs, and a reload resumes the game', async () => {
  const page = render(<MemoryPairs />);
  await userEvent.click(screen.getByText('For teachers'));
  fireEvent.change(screen.getByRole('slider', { name: 'Largest number' }), {
    target: { value: 9 },
  });
  await choose('Pairs', /^12/);
  expect(screen.getByRole('radio', { name: /^12\s*1–12$/ })).toBeChecked();
  await start();
  await userEvent.click(screen.getAllByRole('button', { name: /face down, number/ })[0]);
  page.unmount();
  render(<MemoryPairs />);
  expect(screen.getAllByRole('button', { name: /face down/ })).toHaveLength(23);
});

test('the settings say that a new game replaces this one, and a double tap starts none', async () => {
  render(<MemoryPairs />);
  await start();
  await userEvent.click(screen.getByRole('button', { name: /^Card 1:/ }));
  fireEvent.click(screen.getByRole('button', { name: 'Game settings' }));
  await act(async () => fireEvent.click(screen.getByRole('button', { name: 'Start a new game' })));
  expect(screen.getByText('A new game replaces your unfinished one.')).toBeVisible();
  await userEvent.click(screen.getByRole('button', { name: 'Back' }));
  expect(screen.getAllByRole('button', { name: /face down/ })).toHaveLength(11);
});

test('the setup shows the personal best of the chosen cards, to a player alone', async () => {
  const value = { 'abacus-numeral 6 50': { moves: 8, ms: 41_000 } };
  localStorage['parlour:bests:memory-pairs'] = JSON.stringify({ format: 1, value });
  render(<MemoryPairs />);
  expect(screen.getByText('Personal best: 8 moves in 0:41')).toBeVisible();
  await userEvent.click(screen.getByRole('radio', { name: /^8/ }));
  expect(screen.queryByText(/Personal best/)).toBeNull();
  await userEvent.click(screen.getByRole('radio', { name: /^6/ }));
  await userEvent.click(screen.getByRole('radio', { name: '2' }));
  expect(screen.queryByText(/Personal best/)).toBeNull();
});
