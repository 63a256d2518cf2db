import { act, cleanup, fireEvent, render, renderHook, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { game, parts } from '../fixtures/count.tsx';
import { LocalGame, useLocalGame } from '../index.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const SLOW_MS = 100;
const PROPS = { parts, config: { goal: 9 }, locked: true };
const wait = (ms = SLOW_MS * 5) => act(() => vi.advanceTimersByTimeAsync(ms));
const shown = () => screen.getByRole('heading').textContent;
const count = (times = 1) =>
  Array.from({ length: times }, () => fireEvent.click(screen.getByText('Count')));

/** A slow server, whose reads and writes can be made to fail. `landed` has each saved count. */
function createServer() {
  const server = { items: new Map(), landed: [], reads: true, writes: true, delay: SLOW_MS };
  const answer = async (kind) => {
    await new Promise((resolve) => setTimeout(resolve, server.delay));
    if (!server[kind]) {
      throw new Error('503');
    }
  };
  server.connect = () => ({
    async getItem(key) {
      const text = server.items.get(key);
      await answer('reads');
      return text;
    },
    async setItem(key, text) {
      await answer('writes');
      server.items.set(key, text);
      server.landed.push(JSON.parse(text).match?.state.count);
    },
    removeItem: (key) => server.items.delete(key),
  });
  return server;
}

async function visit(storage, props) {
  cleanup();
  await wait();
  const page = render(<LocalGame {...PROPS} storage={storage} {...props} />, {
    wrapper: StrictMode,
  });
  await wait();
  return page;
}

async function serverWithSave(times, props) {
  const server = createServer();
  await visit(server.connect(), props);
  if (props) {
    fireEvent.click(screen.getByText('Start'));
    await wait();
  }
  count(times);
  cleanup();
  await wait();
  return server;
}

test('play does not wait on a write, and another browser resumes it', async () => {
  const server = createServer();
  await visit(server.connect());
  server.delay = SLOW_MS * 3;
  count();
  server.delay = 1;
  count(2);
  expect([shown(), server.landed]).toEqual(['3 of 9', []]);
  await visit(server.connect());
  expect([shown(), ...new Set(server.landed)]).toEqual(['3 of 9', 1, 3]);
  expect(localStorage).toHaveLength(0);
});

test('nothing can be played before the save has come', () => {
  render(<LocalGame {...PROPS} storage={createServer().connect()} />);
  expect(screen.getByRole('status')).toHaveTextContent('Looking for your saved game');
  expect(screen.queryByRole('button')).toBeNull();
});

test('a write that fails is sent again, and the player is told meanwhile', async () => {
  const server = createServer();
  await visit(server.connect());
  server.writes = false;
  count(2);
  await wait(2000);
  expect(screen.getByRole('alert')).toHaveTextContent('not saved yet');
  server.writes = true;
  await wait(10_000);
  expect(server.landed.at(-1)).toBe(2);
  expect(screen.queryByRole('alert')).toBeNull();
});

test('a game that mounts again finds the moves that have not landed', async () => {
  const server = createServer();
  const storage = server.connect();
  await visit(storage);
  server.writes = false;
  count(2);
  await visit(storage);
  expect(shown()).toBe('2 of 9');
});

test('a failed read never leads to overwriting the save', async () => {
  const server = await serverWithSave(5);
  const before = new Map(server.items);
  server.reads = false;
  await visit(server.connect());
  await wait(2000);
  count();
  expect(screen.getByRole('alert')).toHaveTextContent('cannot be fetched');
  server.reads = true;
  await wait(10_000);
  count();
  await wait();
  expect([shown(), server.items]).toEqual(['2 of 9', before]);
  await wait(2000);
  fireEvent.click(screen.getByText('Open the saved game instead'));
  expect(shown()).toBe('5 of 9');
  expect(screen.queryByRole('alert')).toBeNull();
});

test('a save that comes late takes the place of the setup screen', async () => {
  const server = await serverWithSave(5, { locked: false });
  server.delay = 8000;
  await visit(server.connect(), { locked: false });
  await wait(5000);
  expect(shown()).toBe('Count to 9');
  await wait(3000);
  expect(shown()).toBe('5 of 9');
});

test('what was played during a failed read is saved once the place proves empty', async () => {
  const server = Object.assign(createServer(), { reads: false });
  await visit(server.connect());
  await wait(2000);
  count(2);
  server.reads = true;
  await wait(10_000);
  expect(server.landed.at(-1)).toBe(2);
  expect(screen.queryByRole('alert')).toBeNull();
});

test('a page that was left open takes up another device’s moves', async () => {
  const server = await serverWithSave(1);
  const [[key, earlier]] = server.items;
  await visit(server.connect());
  count(3);
  cleanup();
  await wait();
  const later = server.items.get(key);
  server.items.set(key, earlier);
  await visit(server.connect());
  server.items.set(key, later);
  fireEvent.focus(window);
  await wait();
  expect(shown()).toBe('4 of 9');
});

test('a new storage object at each render does not restart the game', async () => {
  const server = createServer();
  const { rerender } = await visit(server.connect());
  count();
  rerender(<LocalGame {...PROPS} storage={server.connect()} />);
  expect(shown()).toBe('1 of 9');
});

test('a storage that answers at once shows the game at once', async () => {
  await visit(sessionStorage);
  count();
  cleanup();
  render(<LocalGame {...PROPS} storage={sessionStorage} />);
  expect(shown()).toBe('1 of 9');
});

test('useLocalGame is paused until its save has come', async () => {
  const storage = (await serverWithSave(5)).connect();
  const { result } = renderHook(() => useLocalGame(game, { ...PROPS, storage }));
  expect(result.current.getSnapshot().paused).toBe(true);
  await wait();
  expect(result.current.getSnapshot()).toMatchObject({ paused: false, view: { count: 5 } });
});
