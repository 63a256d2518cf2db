import { readFileSync } from 'node:fs';
import { createMatch, playMove, race } from '@parlour/core';
import { checkConformance, memoryStorage, openTestSession, unwrap } from '@parlour/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { abacusDrill as game, LESSONS, STEPS, termsOf } from './index.ts';

function begin(config, seed = 'a') {
  let match = unwrap(createMatch(game, { config, seed }));
  const send = (move, now = match.now) =>
    (match = unwrap(playMove(game, match, { move, seat: 0, now })));
  const view = () => game.view(match.state, 0);
  send({ type: 'next' }, 9000);
  return {
    view,
    send,
    state: () => match.state,
    /** Answers, off by `error`, and gives what was asked. */
    answer(error = 0) {
      const { question } = view();
      send({ type: 'answer', number: (question.number + error) % 1000 });
      if (error) {
        send({ type: 'next' });
      }
      return question;
    },
  };
}

const chooseMove = ({ phase, questions }, _actor, random) =>
  phase === 'question'
    ? { type: 'answer', number: random() < 0.8 ? questions[0].number : 0 }
    : { type: 'next' };

test('it keeps the contract at every step', () => {
  const configs = STEPS.map((step) => ({ step }));
  expect(checkConformance(game, { configs, chooseMove }).matches).toBeGreaterThanOrEqual(18);
  expect(race(game).id).toBe('abacus-drill-race');
});

test('a run of right answers passes, and a mistake begins the run again', () => {
  const drill = begin({ step: 'two-rods', run: 3 });
  [0, 0, 1, 0, 0].forEach((error) => drill.answer(error));
  expect(drill.view()).toMatchObject({ phase: 'question', streak: 2 });
  expect(game.score(drill.state(), 0)).toEqual({ points: 2, outOf: 3 });
  drill.answer();
  expect(game.outcome(drill.state())).toEqual({ winners: [0] });
  expect(game.score(drill.state(), 0)).toEqual({ points: 3, outOf: 3 });
});

test('no step is passed until every missed number has been answered rightly', () => {
  const errors = fc.array(fc.constantFrom(0, 0, 1), { maxLength: 12 });
  const property = fc.property(
    fc.constantFrom(...STEPS),
    fc.string(),
    errors,
    (step, seed, planned) => {
      const drill = begin({ step, run: 3 }, seed);
      const owed = new Set();
      for (let at = 0; drill.view().phase === 'question'; at += 1) {
        const key = JSON.stringify(drill.answer(planned[at]));
        owed[planned[at] ? 'add' : 'delete'](key);
      }
      expect([drill.view().phase, [...owed]]).toEqual(['passed', []]);
    },
  );
  fc.assert(property, { seed: 1 });
});

test.each(STEPS)('%s asks for its own numbers, in both tasks, and none twice running', (step) => {
  const { questions } = begin({ step }).state();
  const own = questions.filter(({ number }) => LESSONS[step].numbers.includes(number));
  expect(own).toHaveLength(step === 'five' ? 15 : 30);
  expect(new Set(own.map(({ task }) => task))).toEqual(new Set(['read', 'set']));
  expect(questions.filter(({ number }, at) => number === questions[at + 1]?.number)).toEqual([]);
});

test.each(STEPS)('always giving one answer never passes %s, and the round stops', (step) => {
  const drill = begin({ step, run: 3 });
  const { number } = drill.view().question;
  while (!game.outcome(drill.state())) {
    drill.send(drill.view().question ? { type: 'answer', number } : { type: 'next' });
  }
  expect(drill.view().phase).toBe('stopped');
  expect(drill.view().attempts).toHaveLength(18);
});

test('a teacher is told the number, the answer, the slip and the time without the demonstration', () => {
  const drill = begin({ step: 'five' });
  const before = drill.state();
  drill.send({ type: 'answer', number: 1 }, 11_500);
  expect(game.answers(before, drill.state(), 0)).toEqual([
    { item: '5', given: '1', right: false, slip: 'five-as-one', ms: 2500 },
  ]);
  const again = game.play(drill.state(), { type: 'answer', number: 5 }, 0, { now: 0 });
  expect(again).toEqual({ ok: false, reason: 'no-question' });
});

test.each([
  [0, []],
  [3, [1, 1, 1]],
  [5, [5]],
  [7, [5, 2]],
  [30, [10, 10, 10]],
  [72, [50, 20, 2]],
  [605, [500, 100, 5]],
])('the beads of %i are %j', (number, terms) => expect(termsOf(number)).toEqual(terms));

test('a version 1 save opens on its mistake, and plays on', async () => {
  const storage = memoryStorage();
  const saved = readFileSync(new URL('./fixtures/save-v1.json', import.meta.url), 'utf8');
  storage.setItem('parlour:save:abacus-drill', saved);
  const session = openTestSession(game, { storage });
  expect(session.getSnapshot().view).toMatchObject({ phase: 'mistake', config: { step: 'tens' } });
  await session.send({ type: 'next' });
  expect(session.getSnapshot().view.question.number % 10).toBe(0);
});
