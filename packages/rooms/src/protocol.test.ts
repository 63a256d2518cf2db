import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { Outbox } from './outbox.ts';
import { applyPatch, diff, readCode } from './protocol.ts';

const throughJson = (value) => JSON.parse(JSON.stringify(value));

afterEach(() => vi.useRealTimers());

test('a patch turns any value into any other', () => {
  const key = fc.constantFrom('a', 'b', 'length', '__proto__', 'constructor');
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1, 'x'),
      fc.array(tie('tree'), { maxLength: 2 }),
      fc.dictionary(key, tie('tree'), { maxKeys: 2 }),
    ),
  }));
  const json = tree.map(throughJson);
  const property = fc.property(json, json, (from, to) => {
    expect(applyPatch(from, throughJson(diff(from, to)))).toEqual(to);
  });
  fc.assert(property, { numRuns: 2000 });
});

test('a patch holds only the change, and shares the rest', () => {
  const from = { cells: [0, 0, 0], scores: [1] };
  const patch = diff(from, { cells: [0, 5, 0], scores: [1] });
  expect(patch).toEqual({ cells: { 1: [5] } });
  expect(applyPatch(from, patch).scores).toBe(from.scores);
});

test('a list that grows is sent only what is new', () => {
  expect(diff(['Ada', 'Ben'], ['Ada', 'Ben', 'Cleo'])).toEqual({ 2: ['Cleo'] });
});

test('a code is read whatever its case, spaces and dashes', () => {
  expect([' abc-234', 'ABC 234\n', 'abc–234', 'ABC23', 'ABC230', 'ABCI34'].map(readCode)).toEqual([
    ...Array(3).fill('ABC234'),
    null,
    null,
    null,
  ]);
});

function outbox() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const line = { transmit: vi.fn(), onStall: vi.fn() };
  const box = new Outbox(line);
  box.setOnline(true);
  return { box, line };
}

test('an unanswered move is sent again under its number, tied to its match', async () => {
  const { box, line } = outbox();
  const first = box.post({ type: 'move', move: 'a' }, 7);
  void box.post({ type: 'pause' }, 7);
  vi.advanceTimersByTime(6000);
  expect(line.onStall).toHaveBeenCalledOnce();
  box.setOnline(false);
  box.setOnline(true);
  box.answer(1, { ok: false, reason: 'storage-unreachable' });
  vi.advanceTimersByTime(500);
  box.answer(1, { ok: true, value: null });
  expect(line.transmit.mock.calls.map(([number]) => number)).toEqual([1, 1, 1, 2]);
  expect(line.transmit.mock.calls[1][1]).toEqual({ type: 'move', move: 'a', round: 7 });
  expect((await first).ok).toBe(true);
});

test('a request made offline is given up after a minute', async () => {
  const { box, line } = outbox();
  box.setOnline(false);
  const sent = box.post({ type: 'pause' }, 0);
  vi.advanceTimersByTime(60_000);
  expect(await sent).toEqual({ ok: false, reason: 'no-answer' });
  expect(line.transmit).not.toHaveBeenCalled();
});
