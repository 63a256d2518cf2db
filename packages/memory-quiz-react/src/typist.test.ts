import { manualClock, openTestSession } from '@parlour/core/testing';
import { COUNTS, LEVELS, memoryQuiz, supplyOf } from '@parlour/memory-quiz';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createTypist } from './typist.ts';

/** A real round at its recall, with the numbers as a player saw them flash. */
async function round(config, { seed, numbers, lagMs = 0 } = {}) {
  const setup = (...args) => ({
    ...memoryQuiz.setup(...args),
    ...(numbers && { cards: numbers.map((number) => ({ number, foundBy: null })) }),
  });
  const clock = manualClock();
  const session = openTestSession({ ...memoryQuiz, setup }, { config, seed, clock });
  const view = () => session.getSnapshot().view;
  const seen = [];
  while ((await session.skip()).ok && view().showing) {
    seen.push(view().showing);
  }
  const screen = { entry: '' };
  const typist = createTypist({
    difficulty: config.difficulty,
    clock,
    send: (move) =>
      lagMs
        ? new Promise((done) => clock.after(lagMs, () => done(session.send(move))))
        : session.send(move),
    onChange: (entry) => (screen.entry = entry),
  });
  async function wait(ms) {
    clock.tick(ms);
    await new Promise((settled) => setImmediate(settled));
  }
  async function type(number, gapMs = 100) {
    for (const digit of String(number)) {
      typist.digit(digit);
      await wait(gapMs);
    }
  }
  return { session, view, seen, screen, typist, type, wait };
}

const LEVELS_AND_COUNTS = Object.keys(LEVELS).flatMap((difficulty) =>
  COUNTS.filter((count) => count <= supplyOf(difficulty)).map((count) => ({ difficulty, count })),
);

test.each(LEVELS_AND_COUNTS)('%o is won by typing, in any order, with no Enter', async (config) => {
  const property = fc.asyncProperty(fc.string(), fc.boolean(), async (seed, reversed) => {
    const { session, view, seen, type, wait } = await round(config, { seed });
    for (const number of reversed ? seen.reverse() : seen.sort()) {
      await type(number);
      await wait(500);
    }
    expect(session.getSnapshot().outcome).toEqual({ winners: [0] });
    expect(view().guessesLeft).toBe(view().budget);
  });
  await fc.assert(property, { numRuns: 10 });
});

const expert = { difficulty: 'expert' };
const numbers = [4, 47, 471];
const inAnyOrder = fc.shuffledSubarray(numbers, { minLength: 3 });

test('4, 47 and 471 are won in any order, by pausing or by Enter', async () => {
  const property = fc.asyncProperty(inAnyOrder, fc.boolean(), async (order, usesEnter) => {
    const { view, type, wait, typist } = await round(expert, { numbers });
    for (const number of order) {
      await type(number);
      await (usesEnter ? typist.enter() : wait(500));
    }
    expect(view()).toMatchObject({ phase: 'results', scores: [{ right: 3, wrong: 0 }] });
  });
  await fc.assert(property, { numRuns: 40 });
});

test('a slow typist types through numbers that are wrong or already found', async () => {
  const { view, type, screen } = await round(expert, { numbers: [...numbers, 985] });
  for (const number of [...numbers, 98]) {
    await type(number, 2000);
  }
  expect(screen.entry).toBe('98');
  await type(5);
  expect(view().scores).toMatchObject([{ right: 4, wrong: 0 }]);
});

test('a digit typed while a tentative guess travels is kept', async () => {
  const { view, type, wait, screen } = await round(expert, { numbers, lagMs: 200 });
  await type(4, 550);
  await type(7, 200);
  expect([screen.entry, view().scores[0].right]).toEqual(['47', 1]);
  await type(1);
  await wait(200);
  expect(view().cards[2].number).toBe(471);
});

test('Enter makes a short guess count at expert, and does nothing elsewhere', async () => {
  for (const [difficulty, wrong, entry] of [
    ['expert', 1, ''],
    ['hard', 0, '9'],
  ]) {
    const { view, type, typist, screen } = await round({ difficulty }, { numbers });
    await type('09', 2000);
    typist.enter();
    expect([view().scores[0].wrong, screen.entry]).toEqual([wrong, entry]);
  }
});
