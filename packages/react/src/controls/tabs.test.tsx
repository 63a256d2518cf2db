import { fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { expect, test } from 'vitest';
import { Tabs } from './tabs.tsx';

const LABELS = ['One', 'Two', 'Three'];

function Pages(props) {
  const [shown, onShow] = useState(0);
  return (
    <>
      <Tabs id="page" label="Pages" labels={LABELS} {...{ shown, onShow }} {...props} />
      <div id="page" role="tabpanel" aria-labelledby={`page${shown}`} tabIndex={0} />
    </>
  );
}

const tab = (name) => screen.getByRole('tab', { name });
const untilShown = (name) => screen.findByRole('tabpanel', { name });

test('arrows, Home and End show a tab, and the row is one tab stop', async () => {
  render(<Pages />);
  await userEvent.tab();
  expect(tab('One')).toHaveFocus();
  for (const [key, name] of [
    ['ArrowLeft', 'Three'],
    ['Home', 'One'],
    ['End', 'Three'],
    ['ArrowRight', 'One'],
  ]) {
    await userEvent.keyboard(`{${key}}`);
    await untilShown(name);
    expect(tab(name)).toHaveFocus();
  }
  await userEvent.tab();
  expect(screen.getByRole('tabpanel')).toHaveFocus();
});

test('a bare click shows a tab', () => {
  render(<Pages />);
  fireEvent.click(tab('Two'));
  expect(screen.getByRole('tab', { selected: true })).toHaveAccessibleName('Two');
});

test('with manual activation a tab waits for Enter', async () => {
  render(<Pages activation="manual" />);
  await userEvent.tab();
  await userEvent.keyboard('{ArrowRight}');
  await waitFor(() => expect(tab('Two')).toHaveFocus());
  expect(screen.getByRole('tabpanel')).toHaveAccessibleName('One');
  await userEvent.keyboard('{Enter}');
  expect(screen.getByRole('tabpanel')).toHaveAccessibleName('Two');
});

test('an arrow moves by one tab in a shadow root too', () => {
  const host = document.body.appendChild(document.createElement('div'));
  const container = host.attachShadow({ mode: 'open' }).appendChild(document.createElement('div'));
  render(<Pages />, { container });
  const [first, second] = within(container).getAllByRole('tab');
  fireEvent.keyDown(first, { key: 'ArrowRight' });
  expect(host.shadowRoot.activeElement).toBe(second);
  host.remove();
});
