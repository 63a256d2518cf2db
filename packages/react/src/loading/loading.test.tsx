import { act, render, renderHook, screen, waitFor } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { Boundary, later, useAsync, workerAsker } from '../index.ts';

describe('useAsync', () => {
  test('is idle with nothing to load', () => {
    expect(renderHook(() => useAsync(null)).result.current.status).toBe('idle');
  });

  test('aborts work that is overtaken, and ignores its answer', async () => {
    const asked = [];
    const loader = () => (signal) => new Promise((resolve) => asked.push({ signal, resolve }));
    const { result, rerender, unmount } = renderHook(useAsync, { initialProps: loader() });
    rerender(loader());
    expect(asked.map(({ signal }) => signal.aborted)).toEqual([true, false]);
    await act(async () => asked[1].resolve('new'));
    await act(async () => asked[0].resolve('old'));
    expect(result.current).toMatchObject({ status: 'done', value: 'new' });
    rerender(loader());
    expect(result.current.status).toBe('loading');
    expect(result.current.value).toBeUndefined();
    unmount();
    expect(asked[2].signal.aborted).toBe(true);
  });

  test('reports a failure, and tries again when asked', async () => {
    const load = vi.fn().mockRejectedValueOnce('offline').mockResolvedValue(7);
    const { result } = renderHook(() => useAsync(load));
    await waitFor(() =>
      expect(result.current).toMatchObject({ status: 'failed', error: 'offline' }),
    );
    act(() => result.current.retry());
    await waitFor(() => expect(result.current).toMatchObject({ status: 'done', value: 7 }));
  });
});

test('a screen that fails to load says so, and is asked for again the next time', async () => {
  const quiet = vi.spyOn(console, 'error').mockImplementation(() => {});
  const Screen = later(
    vi
      .fn()
      .mockRejectedValueOnce(new Error('offline'))
      .mockResolvedValue(() => <h1>Records</h1>),
  );
  const page = (key) => (
    <Boundary key={key}>
      <Screen />
    </Boundary>
  );
  const { rerender } = render(page(1));
  expect(await screen.findByRole('alert')).toHaveTextContent('could not be shown');
  rerender(page(2));
  expect(await screen.findByRole('heading', { name: 'Records' })).toBeVisible();
  quiet.mockRestore();
});

describe('a question to a worker', () => {
  const silentWorker = () => ({ postMessage: vi.fn(), terminate: vi.fn() });

  test.each([
    ['a signal', () => AbortSignal.timeout(0)],
    ['a signal already aborted', () => AbortSignal.abort()],
    ['a promise', () => Promise.resolve()],
  ])('is withdrawn by %s, which ends the worker', async (_, unwanted) => {
    const worker = silentWorker();
    const inPage = vi.fn();
    await expect(workerAsker(() => worker, inPage)(1, unwanted())).rejects.toThrow('cancelled');
    expect(worker.terminate).toHaveBeenCalledOnce();
    expect(inPage).not.toHaveBeenCalled();
  });

  test('is answered in the page where no worker can start', async () => {
    const start = () => {
      throw new Error('No workers here.');
    };
    expect(await workerAsker(start, async (number) => number * 2)(4)).toBe(8);
  });
});
