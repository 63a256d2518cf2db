import { act, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SettlingButton } from './settling.tsx';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const wait = (ms) => act(() => vi.advanceTimersByTime(ms));

test('a button takes no tap as it appears, nor just after its moment changes', () => {
  const onClick = vi.fn();
  const button = (moment) => <SettlingButton {...{ moment, onClick }}>Accept</SettlingButton>;
  const { rerender } = render(button('first'));
  const tapsAfter = (ms) => {
    wait(ms);
    fireEvent.click(screen.getByRole('button', { name: 'Accept' }));
    return onClick.mock.calls.length;
  };
  expect([tapsAfter(0), tapsAfter(400), tapsAfter(300)]).toEqual([0, 0, 1]);
  rerender(button('second'));
  expect(tapsAfter(100)).toBe(1);
  rerender(button('first'));
  expect([tapsAfter(650), tapsAfter(50)]).toEqual([1, 2]);
});
