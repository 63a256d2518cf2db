import { expect, onTestFinished, test, vi } from 'vitest';
import { race } from '../fixtures/race.ts';
import { ok } from '../index.ts';
import { manualClock, memoryStorage, openTestSession } from '../testing.ts';

const KEY = 'parlour:save:race';
const roll = { type: 'roll' };
const placeIn = (session) => session.getSnapshot().view.places[0];

async function savedGame(options = {}, game = race) {
  const storage = memoryStorage();
  const session = openTestSession(game, { storage, ...options });
  await session.send(roll);
  return { storage, session };
}

test('a match resumes with its clock, however long the page was closed', async () => {
  const clock = manualClock();
  const { storage, session } = await savedGame({ clock });
  clock.tick(1234);
  session.close();
  clock.tick(1e7);
  const resumed = openTestSession(race, { storage, clock, seed: 'other' });
  expect(placeIn(resumed)).toBe(placeIn(session));
  expect(resumed.matchTime()).toBe(1234);
});

test('opening and closing writes nothing', () => {
  const storage = memoryStorage();
  openTestSession(race, { storage }).close();
  expect(storage.items.size).toBe(0);
});

test('each given config keeps its own match', async () => {
  const { storage, session } = await savedGame({ config: { goal: 30 } });
  const other = openTestSession(race, { storage, config: { goal: 40 } });
  expect(placeIn(other)).toBe(0);
  await other.send(roll);
  await other.send(roll);
  expect(placeIn(openTestSession(race, { storage, config: { goal: 30 } }))).toBe(placeIn(session));
});

test('two tabs build on each other, and a stale one never writes over the other', async () => {
  const { storage, session: first } = await savedGame();
  const second = openTestSession(race, { storage, seed: 'other' });
  await second.send(roll);
  await first.send(roll);
  second.close();
  expect(JSON.parse(storage.getItem(KEY)).log).toHaveLength(3);
  expect(placeIn(second)).toBe(placeIn(first));
});

test.each([
  ['cut short', (text) => text.slice(0, 40), 'save-corrupt'],
  ['empty', () => '', 'save-corrupt'],
  ['null', () => 'null', 'save-corrupt'],
  ['damaged inside', (text) => text.replace('"places"', '"plaices"'), 'save-corrupt'],
  ['of a newer format', (text) => text.replace('"format":1', '"format":2'), 'save-newer'],
])('a save that is %s is kept aside, and play goes on', async (_name, spoil, trouble) => {
  const { storage } = await savedGame();
  const spoiled = spoil(storage.getItem(KEY));
  storage.setItem(KEY, spoiled);
  const session = openTestSession(race, { storage });
  expect(session.getSnapshot().trouble).toBe(trouble);
  expect((await session.send(roll)).ok).toBe(true);
  expect([...storage.items.values()]).toContain(spoiled);
  expect(placeIn(openTestSession(race, { storage }))).toBe(placeIn(session));
});

test('an unreadable save stays in place when there is no room to keep it aside', async () => {
  const items = new Map([[KEY, 'precious']]);
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem(key, value) {
      if (!items.has(key)) {
        throw new Error('full');
      }
      items.set(key, value);
    },
  };
  const session = openTestSession(race, { storage });
  expect((await session.send(roll)).ok).toBe(true);
  expect(items.get(KEY)).toBe('precious');
  expect(session.getSnapshot().trouble).toBe('save-unwritable');
});

test('storage that always throws never stops play', async () => {
  const fail = () => {
    throw new Error('denied');
  };
  const session = openTestSession(race, { storage: { getItem: fail, setItem: fail } });
  expect((await session.send(roll)).ok).toBe(true);
  expect(session.getSnapshot().trouble).toBe('save-unwritable');
});

test("a newer state or another game's is not opened", async () => {
  const newer = await savedGame({}, { ...race, version: 2 });
  expect(openTestSession(race, newer).getSnapshot().trouble).toBe('save-newer');
  const { storage } = await savedGame({}, { ...race, id: 'other' });
  storage.setItem(KEY, storage.getItem('parlour:save:other'));
  expect(openTestSession(race, { storage }).getSnapshot().trouble).toBe('save-of-other-game');
});

test('an older state is migrated, and opens even though its log no longer replays', async () => {
  const { storage, session } = await savedGame();
  const migrate = (state) => ok({ ...state, goal: 1 });
  const migrated = openTestSession({ ...race, version: 2, migrate }, { storage });
  expect(placeIn(migrated)).toBe(placeIn(session));
  expect(await migrated.history()).toEqual({ ok: false, reason: 'replay-diverged' });
});

test('a move is parsed once, reads storage once and is serialised once, before it shows', async () => {
  const parseMove = vi.fn(race.parseMove);
  const { storage, session } = await savedGame({}, { ...race, parseMove });
  const [reads, writes] = [vi.spyOn(storage, 'getItem'), vi.spyOn(storage, 'setItem')];
  const stringify = vi.spyOn(JSON, 'stringify');
  onTestFinished(() => stringify.mockRestore());
  let storedWhenShown;
  session.subscribe(() => (storedWhenShown = storage.items.get(KEY)));
  parseMove.mockClear();
  await session.send(roll);
  const serialised = stringify.mock.results.filter(({ value }) => value.includes('nextRoll'));
  expect({
    parses: parseMove.mock.calls.length,
    reads: reads.mock.calls.length,
    serialisations: serialised.length,
    writes: writes.mock.calls.length,
  }).toEqual({ parses: 1, reads: 1, serialisations: 1, writes: 1 });
  expect(JSON.parse(storedWhenShown).match.revision).toBe(2);
  expect(placeIn(openTestSession(race, { storage }))).toBe(placeIn(session));
});

test('where space is short, the position is saved without its history', async () => {
  const { storage, session } = await savedGame();
  const { setItem } = storage;
  storage.setItem = (key, text) => {
    if (text.includes('shapes')) {
      throw new Error('full');
    }
    setItem(key, text);
  };
  await session.send(roll);
  expect(session.getSnapshot().trouble).toBeNull();
  expect(placeIn(openTestSession(race, { storage }))).toBe(placeIn(session));
});
