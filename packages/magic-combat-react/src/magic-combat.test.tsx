import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { MagicCombat } from './index.ts';

const button = (name) => screen.getByRole('button', { name });

async function pressOnceSettled(name) {
  const settling = await screen.findByRole('button', { name });
  await waitFor(() => expect(settling).not.toHaveAttribute('aria-disabled'));
  await userEvent.click(settling);
}

function fight(config) {
  render(<MagicCombat config={config} saveKey={null} />);
  screen.getByRole('region', { name: /^Fight with/ }).focus();
}

test('a server renders the fight in the given language', () => {
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(<MagicCombat locale="de" />);
  expect(button('Angreifen')).toBeVisible();
  container.remove();
});

test('each key chooses its element or strength', async () => {
  fight();
  const labels = ['Water', 'Trees', 'Earth', 'Sun', 'Wind', 'Fire', 'Storm', 'Life'];
  for (const [at, key] of [...'wtesdfrL'].entries()) {
    await userEvent.keyboard(key);
    expect(screen.getByRole('button', { pressed: true })).toHaveAccessibleName(
      new RegExp(`^${labels[at]},`),
    );
  }
  await userEvent.keyboard('1');
  expect(screen.getByRole('slider')).toHaveAttribute('aria-valuetext', 'Light, reusable');
});

test('a blow explains both scores and Heavy’s cost, and spends its element', async () => {
  fight({ enemy: { name: 'Wight', magicType: 'Undead', physicality: 'Heavy', powerBonus: 1 } });
  await userEvent.keyboard('l3{Enter}');
  expect(screen.getByRole('status', { name: 'Result' })).toHaveTextContent(
    'Repelled You 5 = Heavy 3 + weakness 2 Enemy 6 = Heavy 3 + power 1 + bonus 2 Heavy attack: −1 energy Fell short: −1 energy',
  );
  await userEvent.keyboard('1l{Enter}');
  expect(button('Life, spent')).toHaveAttribute('aria-pressed', 'false');
  expect(screen.getByRole('img', { name: 'Energy: 3' })).toBeVisible();
});

test('keys turn the sheets, and Escape closes one without quitting', async () => {
  fight();
  for (const [key, name] of [
    ['g', 'Matchup guide'],
    ['m', 'Magic circle'],
    ['i', 'Dossier'],
    ['?', 'Keys'],
  ]) {
    await userEvent.keyboard(key);
    expect(await screen.findByRole('dialog', { name })).toBeVisible();
  }
  await userEvent.keyboard('{Escape}');
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(button('Attack')).toBeVisible();
});

test('an element chosen from a sheet is cast by the next Enter, and Victory leads on', async () => {
  fight();
  await userEvent.click(button('Matchup guide'));
  await screen.findByRole('dialog');
  await userEvent.keyboard('w{Enter}d{Enter}');
  expect(screen.getByRole('alertdialog', { name: 'Victory' })).toHaveTextContent(
    'Pyrax is beaten.',
  );
  await pressOnceSettled('Next opponent');
  expect(screen.getByRole('region', { name: 'Fight with Nerissa' })).toBeVisible();
});

test('fleeing to no energy is Defeat', async () => {
  fight({ energy: 1 });
  await userEvent.click(button('Flee'));
  expect(screen.getByRole('alertdialog', { name: 'Defeat' })).toBeVisible();
});

test('the settings say that a new fight replaces this one, and a double tap starts none', async () => {
  fight();
  await userEvent.keyboard('w{Enter}');
  fireEvent.click(button('Game settings'));
  await act(async () => fireEvent.click(button('Start a new fight')));
  expect(screen.getByText('A new fight replaces your unfinished one.')).toBeVisible();
  await userEvent.click(button('Back'));
  expect(screen.getByRole('img', { name: 'Lives: 1 of 2' })).toBeVisible();
});
