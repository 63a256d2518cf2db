import { describe, expect, test, vi } from 'vitest';
import { race } from '../fixtures/race.ts';
import { createLocalSession, unnamedPlayers } from '../index.ts';
import { manualClock, openTestSession, unwrap } from '../testing.ts';

const roll = { type: 'roll' };
const refused = (reason) => ({ ok: false, reason });
const [ada] = unnamedPlayers(1);
const robot = { name: '', colour: 1, computer: 2 };

function openRace(options = {}) {
  const clock = manualClock();
  return {
    clock,
    session: openTestSession(race, { clock, players: unnamedPlayers(2), ...options }),
  };
}

test('an unopened session touches nothing, and refuses moves', async () => {
  const touched = vi.fn();
  const clock = { now: touched, after: touched };
  const session = unwrap(createLocalSession(race, { clock, entropy: touched }));
  expect(session.getSnapshot()).toMatchObject({ paused: true, now: 0 });
  expect(await session.send(roll)).toEqual(refused('session-closed'));
  expect(touched).not.toHaveBeenCalled();
});

test('a shared device moves and looks as the awaited seat', async () => {
  const { session } = openRace();
  await session.send(roll);
  expect(session.getSnapshot().view).toMatchObject({ turn: 1, seat: 1 });
  expect(JSON.stringify(session.getSnapshot())).not.toMatch(/nextRoll|test-1/);
});

test('a refusal changes nothing and tells nobody', async () => {
  const { session } = openRace();
  const before = session.getSnapshot();
  expect(await session.send(roll, 1)).toEqual(refused('not-your-turn'));
  expect(await session.send(roll, 'dealer')).toEqual(refused('not-your-seat'));
  expect(await session.send({})).toEqual(refused('bad-move'));
  expect(await session.restart({ goal: 0 })).toEqual(refused('bad-goal'));
  expect(await session.restart({}, [robot])).toEqual(refused('no-such-computer'));
  expect(await session.restart({}, [{ ...ada, name: 'x'.repeat(51) }])).toEqual(
    refused('bad-players'),
  );
  expect(session.getSnapshot()).toBe(before);
});

test('a restart is a new round with a higher revision and the clock at zero', async () => {
  const { session, clock } = openRace();
  clock.tick(700);
  await session.send(roll);
  const before = session.getSnapshot();
  await session.restart();
  expect(session.getSnapshot()).toMatchObject({ round: before.round + 1, now: 0 });
  expect(session.getSnapshot().revision).toBeGreaterThan(before.revision);
});

describe('match time', () => {
  test('timers fire by themselves', () => {
    const { session, clock } = openRace();
    clock.tick(4999);
    expect(session.getSnapshot().view.turn).toBe(0);
    clock.tick(1);
    expect(session.getSnapshot().view.turn).toBe(1);
  });

  test('stands still until every pause and hold has ended', async () => {
    const { session, clock } = openRace();
    clock.tick(1000);
    await session.pause();
    const release = session.hold();
    await session.resume();
    clock.tick(60_000);
    expect(await session.send(roll)).toEqual(refused('paused'));
    release();
    clock.tick(500);
    expect(session.matchTime()).toBe(1500);
  });

  test('skip jumps to the deadline', async () => {
    const { session } = openRace();
    await session.skip();
    expect(session.getSnapshot()).toMatchObject({ now: 5000, view: { turn: 1 } });
  });
});

describe('an agent', () => {
  const settle = () => new Promise((resolve) => setImmediate(resolve));

  test('plays its seat from the view, a level and a fresh seed', async () => {
    const choose = vi.fn(() => roll);
    const { session, clock } = openRace({
      players: [robot, ada],
      agent: { levels: 2, pauseMs: 300, choose },
    });
    expect(await session.send(roll, 0)).toEqual(refused('not-your-seat'));
    clock.tick(300);
    await settle();
    expect(choose).toHaveBeenCalledExactlyOnceWith(
      { actor: 0, level: 2, seed: 'test-2', seen: { places: [0, 0], turn: 0, seat: 0 } },
      expect.any(Promise),
      expect.any(AbortSignal),
    );
    expect(session.getSnapshot()).toMatchObject({ waitingFor: [1], seats: [1] });
  });

  test('has its answer dropped once the match has moved on', async () => {
    let answer;
    const choose = () => new Promise((resolve) => (answer = resolve));
    const { session, clock } = openRace({ players: [robot, ada], agent: { levels: 2, choose } });
    clock.tick(5000);
    answer(roll);
    await settle();
    expect(session.getSnapshot()).toMatchObject({ view: { places: [0, 0] }, trouble: null });
  });

  test('is told when its answer is no longer wanted', async () => {
    const stop = vi.fn();
    const choose = (_, unwanted) => new Promise(() => unwanted.then(stop));
    const { session, clock } = openRace({ players: [robot, ada], agent: { levels: 2, choose } });
    clock.tick(1);
    await settle();
    expect(stop).not.toHaveBeenCalled();
    await session.pause();
    await settle();
    expect(stop).toHaveBeenCalledOnce();
  });

  test('has its reply taken back with the move before it', async () => {
    const agent = { levels: 2, choose: () => roll };
    const { session, clock } = openRace({ players: [robot, ada], agent });
    clock.tick(1);
    await settle();
    const before = session.getSnapshot();
    expect(await session.undo()).toEqual(refused('nothing-to-undo'));
    await session.send(roll);
    clock.tick(1);
    await settle();
    const { revision } = session.getSnapshot();
    await session.undo();
    expect(session.getSnapshot()).toMatchObject({ view: before.view, round: before.round });
    expect(session.getSnapshot().revision).toBeGreaterThan(revision);
  });

  test('that throws is reported once', async () => {
    const choose = vi.fn(() => Promise.reject(new Error('broken')));
    const { session, clock } = openRace({ players: [robot, ada], agent: { levels: 2, choose } });
    for (let wait = 0; wait < 3; wait += 1) {
      clock.tick(1);
      await settle();
    }
    expect(session.getSnapshot().trouble).toBe('agent-failed');
    expect(choose).toHaveBeenCalledOnce();
  });
});

test('undo reopens a finished match, and turns its clock back', async () => {
  const { session, clock } = openRace({ config: { goal: 1 } });
  clock.tick(4000);
  await session.send(roll);
  clock.tick(60_000);
  await session.undo();
  expect(session.getSnapshot()).toMatchObject({ outcome: null, now: 0, waitingFor: [0] });
  expect(session.matchTime()).toBe(0);
});

test('a restart may begin with moves, and a bad one leaves the match alone', async () => {
  const { session } = openRace();
  const by = (...seats) => seats.map((seat) => ({ seat, move: roll }));
  await session.restart(undefined, undefined, by(0, 1, 0));
  const loaded = session.getSnapshot();
  expect(loaded.waitingFor).toEqual([1]);
  expect(await session.restart(undefined, undefined, by(0, 0))).toEqual(refused('not-your-turn'));
  expect(session.getSnapshot()).toBe(loaded);
  await session.undo();
  expect(session.getSnapshot().waitingFor).toEqual([0]);
});

test('history gives every past view, only once the match is over', async () => {
  const { session, clock } = openRace({ config: { goal: 150 } });
  expect(await session.history()).toEqual(refused('match-not-over'));
  const places = [[0, 0]];
  while (!session.getSnapshot().outcome) {
    clock.tick(places.length % 7 === 0 ? 6000 : 10);
    await session.send(roll);
    places.push(session.getSnapshot().view.places);
  }
  const history = unwrap(await session.history());
  expect(history.moves).toBeGreaterThan(64);
  const past = await Promise.all(places.map((_, step) => history.viewAt(step)));
  expect(past.map(({ view }) => view.places)).toEqual(places);
});
