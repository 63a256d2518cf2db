import { fireEvent, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { cell, note, press, tap } from '../fixtures/screen.js';
import { Rithmomachia } from '../index.ts';

const PUZZLE = '[whitePieces "G3=C4 G4=C6 J2=C8"] [blackPieces "E6=C7"]';

async function load(text) {
  fireEvent.change(await screen.findByRole('textbox'), { target: { value: text } });
  await press('Load the game');
}

async function fromMenu(name) {
  await press('Menu');
  await press(name);
}

async function importFromSetup(text) {
  const page = render(<Rithmomachia />);
  await press('Import');
  await load(text);
  return page;
}

const expectUsualStart = () => expect(cell('A8')).toHaveAccessibleName('A8, black square 361');

test('a new game after an imported position has the usual start, even after a reload', async () => {
  const page = await importFromSetup(PUZZLE);
  expect(cell('G3')).toHaveAccessibleName('G3, white circle 4');
  page.unmount();
  render(<Rithmomachia />);
  await fromMenu('New game');
  await press('Start a new game');
  expectUsualStart();
});

test('so has a rematch', async () => {
  await importFromSetup(`${PUZZLE} J2-G5 E6-F5`);
  await press('Rematch');
  expectUsualStart();
});

test('and so has a bare list of moves', async () => {
  await importFromSetup(PUZZLE);
  await fromMenu('Import');
  await load('1. N2xC2');
  expectUsualStart();
});

test('setup says when the start is a custom one, and offers the usual one', async () => {
  render(<Rithmomachia config={{ position: { white: 'G3=C4', black: 'E6=C7' } }} />);
  await press('Use the usual start');
  await press('Start');
  expectUsualStart();
});

test('an import names its fault, and asks before it replaces an unfinished game', async () => {
  render(<Rithmomachia />);
  await press('Start');
  await tap('N2 C2 C1 C2');
  await fromMenu('Export');
  const record = (await screen.findByRole('textbox')).value;
  await press('Close');
  await fromMenu('Import');
  await load(`${record}2. N1-M1 D3-D2 3. M1-M9`);
  expect(screen.getByRole('alert')).toHaveTextContent('Move 2 for Black, “D3-D2”: A circle moves');
  await load('[rules "classical"] [bodies "99"]');
  expect(screen.getByRole('alert')).toHaveTextContent('“bodies” must be a whole number');

  await load('[rules "classical"] 1. M3-L3 D3-E3 2. L3-K3 1-0');
  await press('Cancel');
  expect(cell('C2')).toHaveAccessibleName(/^C2, black triangle 16/);
  await press('Load the game');
  await press('Replace it');
  expect(note()).toHaveTextContent('White wins by resignation');
  await press('Undo');
  expect(note()).toHaveTextContent('White played L3-K3.');
});
