import { unnamedPlayers } from '@parlour/core';
import { openTestSession } from '@parlour/core/testing';
import { rithmomachia } from '@parlour/rithmomachia';
import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { button, cell, click, note, press, tap } from '../fixtures/screen.js';
import { RithmomachiaPlay } from './play.tsx';

const SKIRMISH = {
  position: {
    white: 'K4=T9 L2=C16 F1=C4 F2=C6 I6=C8 O8=T20 M5=S15',
    black: 'F4=C25 G8=S28 A3=T12 B7=C7',
  },
};

function play(config, asSeen = (session) => session) {
  const session = openTestSession(rithmomachia, { config, players: unnamedPlayers(2) });
  render(<RithmomachiaPlay session={asSeen(session)} />);
  return {
    moves: () => session.getSnapshot().view.moves,
    ending: () => session.getSnapshot().view.ending,
    black: (move) => act(() => session.send(move, 1)),
    session,
  };
}

/** The match as White's device has it in a room. */
function inRoom({ getSnapshot, subscribe, send, restart }) {
  const snapshots = new WeakMap();
  function asWhite() {
    const whole = getSnapshot();
    snapshots.set(whole, snapshots.get(whole) ?? { ...whole, seats: [0], mayControl: false });
    return snapshots.get(whole);
  }
  return { getSnapshot: asWhite, subscribe, send, restart };
}

test('captures are explained, and an illegal move says why', async () => {
  const { moves } = play(SKIRMISH);
  expect(screen.getByRole('gridcell', { name: 'K4, white triangle 9, can capture' })).toBeVisible();
  await tap('K4');
  expect(note()).toHaveTextContent('F4 9 + 16 = 25 sum with L2');
  expect(cell('J4')).toHaveAccessibleName('J4, move here, allows an ambush');
  await tap('J5');
  expect(note()).toHaveTextContent('A triangle moves along a rank or file, any distance.');
  await tap('E4');
  expect(note()).toHaveTextContent('in the way');
  await tap('F4');
  await press('Spare');
  expect(moves()).toEqual(['K4xF4']);
  const white = screen.getByRole('group', { name: 'White: Player 1' });
  expect(white).toHaveTextContent('1/30');
  expect(within(white).getByRole('img')).toHaveAccessibleName('prisoners: black circle 25');
});

test('an ambush is offered after the move, and may be taken, spared or taken back', async () => {
  const { moves } = play(SKIRMISH);
  expect(note()).toHaveTextContent('An ambush is set');
  await tap('M5 M4');
  expect(note()).toHaveTextContent('Ambush! G8 20 + 8 = 28');
  await press('Take the move back');
  await tap('M5 M3');
  await press('Spare');
  await tap('A3 A4');
  expect(note()).toHaveTextContent('Black played A3-A4. An ambush is set');
  await press('Undo');
  await press('Undo');
  await tap('M5 M4 G8');
  expect(moves()).toEqual(['M5-M4*G8']);
});

test('classical captures show before the move, and a pyramid shows its new total', async () => {
  play({ rules: 'classical', position: { white: 'J4=C16', black: 'H4=P' } });
  await tap('J4');
  expect(cell('I4')).toHaveAccessibleName(/captures the pyramid’s layer 16 on H4: meeting/);
  await tap('I4');
  expect(note()).toHaveTextContent('H4 16 = 16 meeting on one layer');
  expect(cell('H4')).toHaveAccessibleName(/^H4, black pyramid 174 \(64, 49, 36, 25\)/);
});

test('Escape lets go of the piece, and resigning asks first', async () => {
  const { ending } = play();
  await tap('N2');
  fireEvent.keyDown(cell('N2'), { key: 'Escape' });
  expect(cell('N2')).toHaveAttribute('aria-selected', 'false');
  await press('Menu');
  await press('Resign');
  await screen.findByRole('alertdialog', { name: 'Does White give up this game?' });
  expect(ending()).toBeNull();
  await press('Resign');
  expect(note()).toHaveTextContent('Black wins by resignation.');
});

describe('on a phone in a room', () => {
  const retake = { type: 'move', from: 'C1', to: 'C2' };

  test('the player’s own sum outlasts the reply, until their next move', async () => {
    const { black } = play({}, inRoom);
    await tap('N2 C2');
    const sum = 'C2 72 = 6 × 12';
    expect(note()).toHaveTextContent(sum);
    await black(retake);
    expect(note()).toHaveTextContent(`You played N2xC2. ${sum}`);
    await tap('N1 M1');
    expect(note()).not.toHaveTextContent(sum);
  });

  test('one who steps through the moves sees their turn, an offer, a pause and the result', async () => {
    const { black, session } = play({}, inRoom);
    await tap('N2 C2');
    await press('Moves');
    await press('To the start');
    expect(cell('C2')).toHaveAccessibleName('C2, black triangle 12');
    await tap('N2');
    await black(retake);
    expect(note()).toHaveTextContent('Now: Your move. Looking back, 0 of 2');
    await black({ type: 'offer-draw' });
    expect(note()).toHaveTextContent('Black offers a draw.');
    await act(() => session.pause());
    expect(note()).toHaveTextContent('Paused.');
    await act(() => session.resume());
    await black({ type: 'resign' });
    expect(note()).toHaveTextContent('White wins by resignation. Looking back');
  });

  test('Next stays in its place at the latest move, and Accept waits to be seen', async () => {
    const { black, ending } = play({}, inRoom);
    await tap('N2 C2');
    await press('Moves');
    await press('Previous move');
    const next = button('Next move');
    await black({ type: 'offer-draw' });
    fireEvent.click(button('Accept'));
    await click(next);
    await click(next);
    expect(next).toBeVisible();
    expect(ending()).toBeNull();
    await press('Accept');
    expect(note()).toHaveTextContent('A draw by agreement.');
  });
});
