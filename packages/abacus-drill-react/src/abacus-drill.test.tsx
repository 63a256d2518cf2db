import { act, render, screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { createRef } from 'react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { AbacusDrill } from './index.ts';

let user, game;

beforeEach(() => {
  vi.useFakeTimers({ shouldAdvanceTime: true });
  user = userEvent.setup({ advanceTimers: vi.advanceTimersByTime });
  game = createRef();
});
afterEach(() => vi.useRealTimers());

const look = () => act(() => vi.advanceTimersByTimeAsync(1300));
const view = () => game.current.session.getSnapshot().view;

async function press(name) {
  await screen.findByRole('button', { name });
  await look();
  await user.click(screen.getByRole('button', { name }));
}

async function begin(config) {
  const page = render(<AbacusDrill ref={game} config={{ run: 3, ...config }} />);
  await press('Start');
  await press('My turn');
  return page;
}

test('a step opens by counting its numbers out, and waits for the child', async () => {
  render(<AbacusDrill locked config={{ step: 'five-and-ones' }} />);
  await user.click(screen.getByRole('radio', { name: '7' }));
  await act(() => vi.advanceTimersByTimeAsync(60_000));
  const figure = screen.getByRole('figure');
  expect(figure).toHaveTextContent('5 + 2 = 7');
  expect(within(figure).getByRole('img', { name: 'Abacus showing 7' })).toHaveTextContent('511');
});

test('a mistake shows the child’s answer beside the right one, and names the slip', async () => {
  await begin({ step: 'five-and-ones', task: 'read' });
  const { number } = view().question;
  expect(screen.getByRole('img', { name: /^Abacus\./ })).toHaveTextContent(/^$/);
  await press(String(number - 5));
  expect(screen.getByRole('heading')).toHaveTextContent('The bead above the beam counts too');
  const [given, right] = screen.getAllByRole('figure');
  expect(given).toHaveTextContent(new RegExp(`^Your answer.*${number - 5}$`));
  expect(right).toHaveTextContent(`5 + ${number - 5} = ${number}`);
});

test('a double tap answers once', async () => {
  await begin({ task: 'read' });
  await screen.findByRole('group', { name: 'Number keys' });
  await look();
  await user.dblClick(screen.getByRole('button', { name: String(view().question.number) }));
  await look();
  expect(view().attempts).toHaveLength(1);
});

test('the keyboard alone passes a step, which is then ticked, and the next is offered', async () => {
  await begin({ step: 'two-rods' });
  while (view().question) {
    const { task, number } = view().question;
    const [tens, ones] = String(number);
    await user.keyboard(
      task === 'read' ? `9{Backspace}${number}{Enter}` : `{Enter}${tens}{ArrowRight}${ones}{Enter}`,
    );
    await look();
  }
  expect(screen.getByText('Two rods: 3 of 3 right')).toBeVisible();
  await press('Next: Three rods');
  expect(view()).toMatchObject({ phase: 'demonstration', config: { step: 'three-rods', run: 3 } });
  await press('Game settings');
  expect(screen.getByRole('radio', { name: 'Two rods passed' })).toBeInTheDocument();
  expect(screen.getByRole('radio', { name: 'Tens' })).toBeInTheDocument();
});

test('the big abacus can hide its number from the class', async () => {
  render(<AbacusDrill />);
  await press('Big abacus for showing');
  const dialog = within(await screen.findByRole('dialog'));
  act(() => dialog.getByRole('spinbutton', { name: 'Hundreds rod' }).focus());
  await user.keyboard('3{ArrowRight}7');
  expect(dialog.getByRole('status')).toHaveTextContent('370');
  await press('Fewer rods');
  expect(dialog.getByRole('status')).toHaveTextContent(/^70$/);
  await press('Hide the number');
  expect(screen.getByRole('dialog')).not.toHaveTextContent(/\d/);
});
