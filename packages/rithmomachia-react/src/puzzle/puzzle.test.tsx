import { render, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { cell, note, press, storeVersion1, tap } from '../fixtures/screen.js';
import { Rithmomachia } from '../index.ts';

beforeEach(() => {
  localStorage.clear();
  vi.spyOn(Date, 'now').mockReturnValue(Date.parse('2027-01-01T20:00Z'));
  // There is no worker here, which the game mentions.
  vi.spyOn(console, 'warn').mockImplementation(() => {});
});
afterEach(() => vi.restoreAllMocks());

const daysDone = () => JSON.parse(localStorage['parlour:days:rithmomachia'] ?? '{}').value?.done;

test('a near miss is refuted, costs one try however often, and the answer ticks the day', async () => {
  const onFinish = vi.fn();
  render(<Rithmomachia onFinish={onFinish} />);
  await press('Today’s puzzle');
  await screen.findByText('Stop the harmony');
  for (let again = 0; again < 2; again += 1) {
    await tap('K2 J2');
    expect(note()).toHaveTextContent('K2xJ2 breaks it, but I3xJ2 makes one that you cannot break.');
    expect(screen.getByLabelText('2 tries left')).toBeVisible();
    await press('Try again');
  }
  expect(daysDone()).toEqual([]);
  await tap('K2 K3');
  expect(screen.getByText('Solved in 2 tries!')).toBeVisible();
  expect(daysDone()).toEqual(['2027-01-01']);
  expect(onFinish).not.toHaveBeenCalled();
});

test('another day’s puzzle keeps its tries, asks before showing the answer, and ticks nothing', async () => {
  storeVersion1();
  render(<Rithmomachia config={{ puzzle: '2027-01-02' }} />);
  await screen.findByLabelText('2 tries left');
  await press('The answer');
  await press('Show it');
  expect(note()).toHaveTextContent(/J5xH7\*G4 takes 6 points. Every other move takes less. H7/);
  expect(cell('H7')).toHaveAccessibleName('H7, white circle 2');
  expect(daysDone()).toBeUndefined();
});
