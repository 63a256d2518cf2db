import { dayOf } from '@parlour/core';
import { bestRoute, fightAt, SPELLS, STRENGTHS, magicCombat } from '@parlour/magic-combat';
import { act, render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { createRef } from 'react';
import { expect, test, vi } from 'vitest';
import { MagicCombat } from '../index.ts';

const button = (name) => screen.findByRole('button', { name });
const press = async (name) => userEvent.click(await button(name));
const stored = (name) => JSON.parse(localStorage.getItem(`parlour:${name}:magic-combat`))?.value;
const ATTACKS = STRENGTHS.flatMap((strength) =>
  SPELLS.map((element) => ({ type: 'attack', element, strength })),
);

function open(props) {
  const ref = createRef();
  render(<MagicCombat ref={ref} {...props} />);
  const view = () => ref.current.session.getSnapshot().view;
  const lightest = (verdict, lane) => ({
    ...ATTACKS.find(
      (move) => magicCombat.play(view(), { ...move, lane }, 0).value?.last.verdict === verdict,
    ),
    lane,
  });
  const strike = (verdict, lane) => act(() => ref.current.session.send(lightest(verdict, lane)));
  async function win() {
    const route = bestRoute(view().run.path);
    await act(async () => {
      while (!view().run.result) {
        await ref.current.session.send(lightest('hit', route[view().run.route.length].lane));
      }
    });
  }
  return { view, strike, win };
}

async function pressOnceSettled(name) {
  const settling = await button(name);
  await waitFor(() => expect(settling).not.toHaveAttribute('aria-disabled'));
  await userEvent.click(settling);
}

test('an enemy can be sized up and faced for nothing, and fleeing a fight costs 1', async () => {
  const { view, strike } = open({ config: { run: 'proof-0' } });
  const [{ lane }] = bestRoute(view().run.path);
  const { name } = fightAt(view(), lane).enemy;
  await userEvent.click(await screen.findByRole('radio', { name: /Fight 6 of 6/ }));
  expect(screen.queryByRole('button', { name: 'Fight' })).toBeNull();
  await userEvent.click(screen.getByRole('radio', { name: new RegExp(`^${name}`) }));
  expect(screen.getByRole('status')).toHaveTextContent(/Scores \d \d lives Pays \d/);
  await userEvent.keyboard('{Enter}');
  await press('Flee');
  expect(await screen.findByRole('radiogroup', { name: 'The path' })).toBeVisible();
  expect(view().moves).toBe(0);

  await strike('hit', lane);
  const { energy } = view();
  expect(screen.getAllByRole('radio', { name: /Within reach/ })).toHaveLength(1);
  await press('Fight');
  await press('Flee');
  expect(await screen.findAllByRole('radio', { name: /Within reach/ })).toHaveLength(3);
  expect(screen.getByRole('img', { name: `Energy: ${energy - 1}` })).toBeVisible();
});

test('the daily run is kept beside the own game, is ticked, and only its first try counts', async () => {
  const onFinish = vi.fn();
  const { view, strike, win } = open({ onFinish });
  await strike('hit');
  await press('Game settings');
  await userEvent.click(screen.getByRole('radio', { name: 'Run' }));
  await press(/^Daily run/);
  await screen.findByRole('radiogroup', { name: 'The path' });
  await win();
  const { seed, par } = view().run;
  expect(screen.getByRole('img', { name: 'Stars: 3 of 3' })).toBeVisible();
  expect(screen.getByText('Your best run so far')).toBeVisible();
  expect(onFinish).toHaveBeenCalledOnce();
  expect(stored('days').done).toEqual([dayOf(Date.now())]);

  await pressOnceSettled('Try again');
  expect(await screen.findByRole('heading', { name: /Practice/ })).toBeVisible();
  await win();
  expect(stored('runs')).toEqual([{ seed, energy: par, par }]);
  await press('My game');
  expect(screen.getByRole('img', { name: 'Lives: 1 of 2' })).toBeVisible();
});

test('a new run from the settings is not the last one again', async () => {
  const { view } = open({ config: { run: 'proof-0' } });
  await press('Game settings');
  await press('Start a new run');
  expect(view().run.seed).not.toBe('proof-0');
});

test('a host’s own enemy comes with no offer of a run', async () => {
  open({ config: { enemy: { name: 'Troll', magicType: 'Earth', physicality: 'Heavy' } } });
  expect(screen.queryByRole('button', { name: 'Go on a run' })).toBeNull();
  await press('Game settings');
  expect(screen.queryByRole('radio', { name: 'Run' })).toBeNull();
});
