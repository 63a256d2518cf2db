import { expect, test } from 'vitest';
import { grab } from '../fixtures/grab.ts';
import { race as dice } from '../fixtures/race.ts';
import { defineGame } from '../game.ts';
import { advance, createMatch, migrateMatch, playMove } from '../match.ts';
import { ok, refuse } from '../result.ts';
import { unwrap } from '../test-session.ts';
import { answersIn } from './answers.ts';
import { checkRace } from './check-race.ts';
import { race } from './race.ts';

/** Name three hidden digits in turn. A wrong one ends the game, and the end shows them all. */
const digits = defineGame({
  id: 'digits',
  version: 1,
  seats: { min: 1, max: 1 },
  parseConfig: () => ok({}),
  parseMove: (input) => (Number.isInteger(input) ? ok(input) : refuse('bad-move')),
  setup: (_config, _seats, { random }) => ({
    secret: [0, 1, 2].map(() => Math.floor(random() * 1e9)),
    said: [],
  }),
  play: (state, move) => ok({ ...state, said: [...state.said, move] }),
  view: (state) => ({ said: state.said, secret: digits.outcome(state) ? state.secret : null }),
  waitingFor: (state) => (digits.outcome(state) ? [] : [0]),
  outcome: (state) =>
    digits.score(state).points < state.said.length
      ? { winners: [] }
      : state.said.length === 3
        ? { winners: [0] }
        : null,
  score: ({ said, secret }) => ({
    points: said.filter((each, at) => each === secret[at]).length,
    outOf: 3,
  }),
  answers: ({ said: { length }, secret }, { said }) => [
    { item: `#${length}`, given: String(said[length]), right: said[length] === secret[length] },
  ],
});

/** The dealer names a number, and the player repeats it. */
const echo = defineGame({
  ...digits,
  id: 'echo',
  setup: () => ({ said: [] }),
  view: ({ said }) => said,
  waitingFor: ({ said }) => [['dealer'], [0], []][said.length],
  outcome: ({ said }) => (said.length < 2 ? null : { winners: said[0] === said[1] ? [0] : [] }),
  score: undefined,
  answers: undefined,
});

function start(game, seats, config) {
  const raced = race(game);
  const self = {
    match: unwrap(createMatch(raced, { seats, config, seed: 'seed' })),
    try: (seat, move, now) => playMove(raced, self.match, { seat, move, now }),
    play: (...args) => void (self.match = unwrap(self.try(...args))),
    wait: (now) => void (self.match = advance(raced, self.match, now)),
    view: (seat) => raced.view(self.match.state, seat),
    outcome: () => raced.outcome(self.match.state),
    presence: (more, now) =>
      self.play('dealer', { type: 'race/presence', away: [], withdrawn: [], ...more }, now),
  };
  return { ...self, self, secret: self.match.state.copies[0].state.secret };
}

test('a race keeps the contract, with chance and timers, with a dealer, and with 60 seats', () => {
  checkRace(dice, {
    chooseMove: (_state, _seat, random) => (random() < 0.8 ? { type: 'roll' } : null),
  });
  checkRace(echo, { chooseMove: (_state, _seat, random) => Math.floor(random() * 2) });
  const chooseMove = ({ secret, said }, _seat, random) =>
    random() < 0.8 ? secret[said.length] : 0;
  expect(checkRace(digits, { chooseMove, seats: [1, 60], matches: 1 }).moves).toBeGreaterThan(60);
});

test('it needs a game for one, and names a bad setting', () => {
  expect(() => race(grab)).toThrow('one seat can play');
  expect(race(dice).id).toBe('race-race');
  expect(race(dice).parseConfig({})).toEqual(ok({ game: { goal: 20 } }));
  expect(race(dice).parseConfig({ game: { goal: 0 } })).toEqual(refuse('bad-goal'));
  expect(race(dice).parseConfig({ limitSeconds: 0 })).toEqual(refuse('bad-limit-seconds'));
  expect(race(dice).parseConfig({ goal: 5 })).toEqual(refuse('unknown-setting'));
});

test('standings go by score and then time, and finishing early shows nothing', () => {
  const { play, view, outcome, secret, try: attempt } = start(digits, 3);
  play(0, secret[0], 100);
  play(1, secret[0], 150);
  play(1, -1, 200);
  expect(view(1).own).toEqual({ said: [secret[0]], secret: null });
  expect(view(2).own).toEqual({ said: [], secret: null });
  expect(view(null).own).toBeNull();
  expect(attempt(1, secret[1])).toEqual(refuse('match-over'));
  play(0, -1, 300);
  secret.forEach((digit) => play(2, digit, 900));
  expect(view(0).standings).toMatchObject([
    { seat: 2, rank: 1, points: 3, outOf: 3, timeMs: 900, status: 'finished', won: true },
    { seat: 1, rank: 2, points: 1, timeMs: 200, won: false },
    { seat: 0, rank: 3, points: 1, timeMs: 300 },
  ]);
  expect(outcome()).toEqual({ winners: [2] });
  expect(view(1).own.secret).toEqual(secret);
});

test('in a large race a seat sees the top three and itself', () => {
  const { play, view, secret } = start(digits, 20);
  [7, 8, 9, 10].forEach((seat) => play(seat, secret[0], seat));
  expect(view(15).standings.map(({ seat, rank }) => [seat, rank])).toEqual([
    [7, 1],
    [8, 2],
    [9, 3],
    [15, 5],
  ]);
  expect(view(null).standings).toHaveLength(20);
});

test('it opens after its countdown, and ends at its limit', () => {
  const race = start(digits, 2, { countdownSeconds: 3, limitSeconds: 10 });
  expect(race.try(0, race.secret[0], 2999)).toEqual(refuse('not-started'));
  race.play(0, race.secret[0], 3000);
  race.wait(12_999);
  expect(race.outcome()).toBeNull();
  race.wait(13_000);
  expect(race.outcome()).toEqual({ winners: [0] });
});

test('only the host tells of arrivals and absences, or ends it', () => {
  const { play, presence, view, outcome, secret, try: attempt } = start(digits, 60);
  expect(attempt(0, { type: 'race/finish' })).toEqual(refuse('host-only'));
  expect(attempt('dealer', 5)).toEqual(refuse('not-your-turn'));
  presence({ taken: 2 });
  expect(attempt(2, secret[0])).toEqual(refuse('not-your-seat'));
  presence({ taken: 3, away: [0, 1, 2] }, 5000);
  expect(outcome()).toBeNull();
  presence({ taken: 3 });
  secret.forEach((digit) => play(2, digit, 6000));
  expect(view(2).standings[0]).toMatchObject({ seat: 2, timeMs: 1000, beganAt: 5000 });
  presence({ taken: 3, away: [0] });
  expect(outcome()).toBeNull();
  presence({ taken: 3, away: [0], withdrawn: [1] });
  expect(outcome()).toEqual({ winners: [2] });
  expect(view(null).standings.map(({ status }) => status)).toEqual(['finished', 'away']);
});

test('a dealer deals once, for latecomers too', () => {
  const { play, presence, view } = start(echo, 3);
  presence({ taken: 2 });
  play('dealer', 42);
  presence({ taken: 3 });
  expect([0, 1, 2].map((seat) => view(seat).own)).toEqual([[42], [42], [42]]);
});

test('each copy keeps its timed answers, and a record gives the same', () => {
  const { play, self, secret } = start(digits, 2);
  play(0, secret[0], 400);
  play(0, 5, 1000);
  const answers = [
    { item: '#0', given: String(secret[0]), right: true, ms: 400 },
    { item: '#1', given: '5', right: false, ms: 600 },
  ];
  expect(self.match.state.copies.map((copy) => copy.answers)).toEqual([answers, []]);
  const moves = [
    [400, 0, secret[0]],
    [1000, 0, 5],
  ];
  const { seed } = self.match.state.deal;
  expect(answersIn(digits, { config: {}, seed, began: 0, endedAt: 1000, moves })).toEqual(answers);
});

test('a newer game migrates every copy', () => {
  const newer = race({ ...digits, version: 2, migrate: (state) => ok({ ...state, isOld: true }) });
  const { state } = unwrap(migrateMatch(newer, start(digits, 2).match));
  expect(state.copies.map((copy) => copy.state.isOld)).toEqual([true, true]);
});
