import { manualClock, openTestSession } from '@parlour/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COUNTS, createTypist, LEVELS, memoryQuiz, supplyOf } from './index.ts';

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
    view,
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
  expect([screen.entry, view().scores[0].right]).toEqual(['7', 1]);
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

test.each([
  [[69, 691, 123], '691'],
  [[69, 691, 123], '69 123'],
  [[6, 69, 691, 91, 1, 910], '910 691'],
  [[10, 100, 1], '100'],
])('with %o in the deal, a slow %s costs nothing', async (deal, typed) => {
  const { view, type, screen } = await round(expert, { numbers: [...deal, 555] });
  await type(typed.replace(' ', ''), 800);
  const found = view().cards.map(({ number }) => number);
  expect(found).toEqual(expect.arrayContaining(typed.split(' ').map(Number)));
  expect([view().scores[0].wrong, screen.entry]).toEqual([0, '']);
});

test('right numbers are never charged, at any pace and on any line', async () => {
  // So few digits that most numbers begin or end another.
  const number = fc.stringMatching(/^[12][012]{0,2}$/).map(Number);
  const deal = fc.uniqueArray(number, { minLength: 2, maxLength: 8 });
  const paces = fc.infiniteStream(fc.constantFrom(50, 600));
  const lags = fc.constantFrom(0, 200, 900);
  const property = fc.asyncProperty(deal, paces, lags, async (dealt, pace, lagMs) => {
    const { view, type, wait, typist } = await round(expert, { numbers: dealt, lagMs });
    for (const digits of dealt.map(String)) {
      for (const digit of digits) {
        await type(digit, pace.next().value);
      }
      if (digits.length < 3) {
        await (pace.next().value === 50 ? typist.enter() : wait(500));
      }
    }
    for (let second = 0; second < 60 && view().phase !== 'results'; second += 1) {
      await wait(1000);
    }
    expect(view().scores).toMatchObject([{ right: dealt.length, wrong: 0 }]);
  });
  await fc.assert(property, { numRuns: 300 });
});

test('a wrong number after a short find is charged once, and whole', async () => {
  const { view, type } = await round(expert, { numbers: [69, 555] });
  await type(69123, 800);
  expect(view()).toMatchObject({ scores: [{ right: 1, wrong: 1 }], last: { number: 123 } });
});

test('a slip of the finger is erased from every reading', async () => {
  const { view, type, typist } = await round(expert, { numbers: [6, 691] });
  await type(68, 800);
  typist.erase();
  await type(91);
  expect(view().scores).toMatchObject([{ right: 2, wrong: 0 }]);
});
