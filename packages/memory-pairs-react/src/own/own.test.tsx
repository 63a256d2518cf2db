import { unnamedPlayers } from '@parlour/core';
import { openTestSession } from '@parlour/core/testing';
import { memoryPairs } from '@parlour/memory-pairs';
import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MemoryPairs, MemoryPairsBoard } from '../index.ts';

const press = (name) => userEvent.click(screen.getByRole('button', { name }));
const pick = (name) => userEvent.click(screen.getByRole('radio', { name }));
const field = (name) => screen.findByRole('textbox', { name });
const fill = async (name, value) => fireEvent.change(await field(name), { target: { value } });
const PAIRS = /^Pairs, one/;

test('a fault names and selects its line, and the text outlasts a reload', async () => {
  const page = render(<MemoryPairs />);
  await pick('Own cards');
  await fill(PAIRS, 'dog, Hund\n\ncat\ncow, Kuh');
  page.unmount();
  render(<MemoryPairs />);
  await pick('Own cards');
  const text = await field(PAIRS);
  await press('Save the deck');
  expect(text).toHaveAccessibleDescription(/Line 3 has only one card/);
  expect(text.value.slice(text.selectionStart, text.selectionEnd)).toBe('cat');
  expect(screen.getByRole('alert')).toHaveTextContent('Give the deck a name.');
});

test('decks of version 1 can be changed and deleted, and no two take one name', async () => {
  localStorage.setItem(
    'parlour:decks:memory-pairs',
    readFileSync(`${import.meta.dirname}/../fixtures/decks-v1.json`, 'utf8'),
  );
  render(<MemoryPairs />);
  await pick('Own cards');
  await press('Edit');
  expect(await field(PAIRS)).toHaveValue('dog, "Hund, der"\ncat, Katze');
  await fill('Name of the deck', 'Beads');
  await press('Save the deck');
  expect(screen.getByRole('alert')).toHaveTextContent('already have');
  await fill('Name of the deck', 'Pets');
  await fill(PAIRS, 'a,b\nc,d\ne,f');
  await press('Save the deck');
  expect(screen.getByRole('radio', { name: /^Pets\s*3 pairs/ })).toBeChecked();
  expect(screen.queryByRole('radiogroup', { name: 'Pairs' })).toBeNull();
  await press('Delete');
  const question = await screen.findByRole('alertdialog');
  await waitFor(() => expect(question.querySelector('[aria-disabled="true"]')).toBeNull());
  await userEvent.click(screen.getAllByRole('button', { name: 'Delete' }).at(-1));
  expect(screen.getByRole('radio', { name: /^Beads/ })).toBeChecked();
  expect(screen.queryByRole('radio', { name: /^(Pets|Animals)/ })).toBeNull();
});

const allOf = (face) => ({
  deck: 'own',
  cards: [
    [face, face],
    [face, face],
  ],
});

test('the site’s deck stays on offer, and its pictures may be anywhere', async () => {
  const image = 'https://pictures.example/cat.png';
  const { container } = render(<MemoryPairs config={allOf({ image, alt: 'A cat' })} />);
  await pick('Number friends');
  await pick('Own cards');
  await press('Start');
  await press('Card 1: face down');
  expect(container.querySelector('img')).toHaveAttribute('src', image);
  fireEvent.error(container.querySelector('img'));
  expect(screen.getByRole('button', { name: 'Card 1: A cat' })).toHaveTextContent('A cat');
});

test.each([
  ['cat.png', true],
  ['data:image/png;base64,AAAA', true],
  ['https://pictures.example/cat.png', false],
  ['//pictures.example/cat.png', false],
  ['/\\pictures.example/cat.png', false],
  [' \thttps://pictures.example/cat.png', false],
  ['javascript:void 0', false],
  ['http://', false],
])('from any other deck, %j is loaded: %s', async (image, isLoaded) => {
  const session = openTestSession(memoryPairs, { config: allOf({ image, alt: '<b>cat' }) });
  await session.send({ type: 'flip', card: 0 });
  const { container } = render(
    <MemoryPairsBoard view={session.getSnapshot().view} players={unnamedPlayers(1)} />,
  );
  expect([container.querySelector('img') !== null, container.textContent]).toEqual([
    isLoaded,
    isLoaded ? '' : '<b>cat',
  ]);
});
