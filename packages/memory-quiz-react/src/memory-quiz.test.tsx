import { render, screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import bests from './fixtures/bests-v1.json';
import { MemoryQuiz } from './index.ts';

const press = (role, name) => userEvent.click(screen.getByRole(role, { name }));

function reload(page) {
  page.unmount();
  render(<MemoryQuiz />);
}

test('beginner disables 12 and 15, and settings outlast a reload', async () => {
  const page = render(<MemoryQuiz />);
  await press('radio', '15');
  await press('radio', /^Beginner/);
  reload(page);
  const counts = within(screen.getByRole('radiogroup', { name: 'Numbers' }));
  expect(counts.getByRole('radio', { checked: true })).toHaveAccessibleName('8');
  expect(counts.getByRole('radio', { name: '12' })).toBeDisabled();
  expect(counts.getByRole('radio', { name: '15' })).toBeDisabled();
});

test('flashing can be paused and skipped, and waits on the same number after a reload', async () => {
  const page = render(<MemoryQuiz />);
  await press('button', 'Start');
  await press('button', 'Pause');
  await press('button', 'Skip ahead');
  const beads = screen.getByRole('img', { name: /^Abacus\./ }).getAttribute('aria-label');
  reload(page);
  expect(screen.getByRole('img', { name: beads })).toBeVisible();
  expect(screen.getByRole('button', { name: 'Resume' })).toBeVisible();
});

test('a version 1 best shows for its settings in the setup, and in the countdown', async () => {
  localStorage['parlour:recalls:memory-quiz'] = JSON.stringify(bests);
  render(<MemoryQuiz />);
  expect(screen.getByText('Personal best: 4 of 5, with 1 wrong')).toBeVisible();
  await press('radio', /^Hard/);
  expect(screen.queryByText(/Personal best/)).toBeNull();
  await press('radio', /^Easy/);
  await press('button', 'Start');
  expect(screen.getByRole('heading', { name: 'Get ready' })).toBeVisible();
  expect(screen.getByText('Personal best: 4 of 5, with 1 wrong')).toBeVisible();
});
