import { parseEnemy } from '@parlour/magic-combat';
import { ParlourProvider } from '@parlour/react';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { useState } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { Challenge } from './challenge.tsx';

const enemy = parseEnemy({ name: 'Newt', magicType: 'Fire', physicality: 'Heavy', lives: 2 }).value;
const KEY = 'parlour:journey:book';
const journey = () => JSON.parse(localStorage.getItem(KEY)).value;

afterEach(() => vi.useRealTimers());

function Picture(props) {
  const [isFighting, setFighting] = useState(false);
  return (
    <Challenge
      {...{ enemy, isFighting, ...props }}
      enemyId="newt"
      saveKey="book"
      onFightingChange={setFighting}
    />
  );
}

const tap = (name) => act(async () => fireEvent.click(screen.getByRole('button', { name })));
async function press(...keys) {
  for (const key of keys) {
    await act(async () => fireEvent.keyDown(document.body, { key }));
  }
}

async function battle(energy, props) {
  const value = { energy, beaten: ['lion'], unfinished: null };
  localStorage.setItem(KEY, JSON.stringify({ format: 1, value }));
  render(<Picture {...props} />, {
    wrapper: ({ children }) => <ParlourProvider ownsHistory>{children}</ParlourProvider>,
  });
  await tap('Battle!');
}

test.each([
  ['Defeat', 1, ['t', 'Enter'], 1200],
  ['No energy left', 0, [], 500],
])(
  'on "%s", Fresh start takes no tap or key until it has been seen',
  async (name, energy, keys, unseenMs) => {
    vi.useFakeTimers();
    await battle(energy);
    await press(...keys);
    act(() => vi.advanceTimersByTime(unseenMs));
    await tap('Fresh start');
    await press('Enter');
    expect(screen.getByRole('alertdialog', { name })).toBeVisible();
    expect(journey()).toMatchObject({ energy: 0, beaten: ['lion'] });
    act(() => vi.advanceTimersByTime(1000));
    await press('Enter');
    expect(journey()).toMatchObject({ energy: 5, beaten: [] });
  },
);

test('a spent element stays spent after quitting, and fleeing brings it back', async () => {
  await battle(5);
  await press('w', 'Enter', 'q');
  await tap('Battle!');
  expect(screen.getByRole('button', { name: 'Water, spent' })).toBeVisible();
  await tap('Flee');
  await tap('Battle!');
  expect(screen.getByRole('button', { name: 'Water, advantage' })).toBeVisible();
  expect(screen.getByRole('img', { name: 'Lives: 2 of 2' })).toBeVisible();
  expect(journey().energy).toBe(4);
});

test('only Enter and Escape outlast the shortcuts', async () => {
  await battle(5, { shortcuts: false });
  await press('w', 'q');
  expect(screen.queryByRole('button', { pressed: true })).toBeNull();
  await tap('Water, advantage');
  await press('Enter', 'Escape');
  expect(screen.getByRole('button', { name: 'Battle!' })).toBeVisible();
  expect(journey().unfinished).toMatchObject({ lives: 1 });
});
