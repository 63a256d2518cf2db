import { render, screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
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
