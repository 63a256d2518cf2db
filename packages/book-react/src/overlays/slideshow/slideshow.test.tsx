import { act, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { openBook, press } from '../../fixtures/open.js';
import { goBack, untilChapter, untilDepth } from '../../fixtures/site.js';

const caption = () => within(screen.getByRole('dialog')).getByRole('status');
const next = () => screen.getByRole('button', { name: 'Next picture' });
const wait = (ms) => act(() => vi.advanceTimersByTime(ms));
const tap = (target) => userEvent.pointer({ keys: '[TouchA]', target });

/** Enlarges the first picture, which leaves the slideshow paused. */
async function enlarge() {
  vi.useFakeTimers({ shouldAdvanceTime: true });
  await openBook('#chapter=2');
  await userEvent.click(await screen.findByRole('button', { name: 'Enlarge picture 1' }));
  await screen.findByRole('dialog', { name: 'Slideshow' });
}

test('it steps, wraps, and takes the text along', async () => {
  await enlarge();
  expect(caption()).toHaveTextContent('The Quay Picture 1 of 2');
  await userEvent.keyboard('{ArrowRight}{ArrowRight}{ArrowLeft}');
  expect(caption()).toHaveTextContent('The Far Shore Picture 2 of 2');
  await userEvent.keyboard('{Escape}');
  await untilChapter('The Far Shore');
  expect(screen.getByRole('tabpanel')).toHaveFocus();
});

test('it runs at its interval, which stays between 1 and 60 seconds', async () => {
  await enlarge();
  const interval = screen.getByRole('spinbutton', { name: 'Seconds for each picture' });
  await userEvent.type(interval, '0');
  await press('Start the slideshow');
  expect(interval).toHaveValue(60);
  await wait(30_000);
  expect(caption()).toHaveTextContent('Picture 1');
  await wait(30_000);
  expect(caption()).toHaveTextContent('Picture 2');
});

test('however far it goes, one Back returns to where the reader was', async () => {
  await enlarge();
  await untilDepth(1);
  await userEvent.keyboard('{ArrowRight}{ArrowRight}{ArrowRight}');
  await goBack();
  expect(screen.queryByRole('dialog')).toBeNull();
  await untilChapter('The Quay');
});

test('a tap on the faded controls only brings them back, and so does a double tap', async () => {
  await enlarge();
  await wait(3000);
  await tap(next());
  await tap(next());
  expect(caption()).toHaveTextContent('Picture 1');
  await wait(400);
  await tap(next());
  expect(caption()).toHaveTextContent('Picture 2');
  await wait(3000);
  await tap(screen.getByRole('button', { name: 'Close' }));
  expect(screen.getByRole('dialog')).toBeVisible();
});

test('after a click on a control, Space and Tab do what the list of keys says', async () => {
  await enlarge();
  await userEvent.click(next());
  await userEvent.keyboard(' ');
  expect(screen.getByRole('button', { name: 'Pause the slideshow' })).toBeVisible();
  expect(caption()).toHaveTextContent('Picture 2');
  await userEvent.keyboard('{Shift>}{Tab}{/Shift}');
  expect(caption()).toHaveTextContent('The Quay');
});

test('a control that the keyboard reached keeps the focus', async () => {
  await enlarge();
  await userEvent.keyboard('{ArrowDown}{Enter}');
  expect(screen.getByRole('button', { name: 'Previous picture' })).toHaveFocus();
  expect(caption()).toHaveTextContent('Picture 2');
});
