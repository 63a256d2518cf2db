import { race, verifyRecord } from '@parlour/core';
import { expect, test } from 'vitest';
import {
  DONE,
  eventually,
  goAway,
  idOf,
  infoOf,
  onBothStores,
  refused,
  skipAhead,
} from '../fixtures/harness.js';
import { answer, ownOf, say, serveRaces, standingsOf } from '../fixtures/say.js';

const outcomeOf = (room) => room.getSnapshot().outcome;

async function startRace(server, count, config = {}) {
  const host = await server.create();
  const others = Array.from({ length: count - 1 }, (_, at) =>
    server.join(host, { name: `P${at}` }),
  );
  const racers = [host, ...(await Promise.all(others))];
  expect(await host.start('say-race', { game: config })).toEqual(DONE);
  await eventually(() => expect(racers.every(ownOf)).toBe(true));
  return racers;
}

onBothStores(({ open, kind }) => {
  test('friends, a latecomer and a computer race, and the room keeps the tally', async () => {
    const ends = [];
    const server = await serveRaces(open(), { onMatchEnd: (end) => ends.push(end) });
    const [ada, ben] = await startRace(server, 2);
    const first = ownOf(ada);
    await answer(ada);
    await answer(ada);
    const cy = await server.join(ada, { name: 'Cy' });
    expect([ownOf(ben), ownOf(cy)]).toEqual([first, first]);
    expect(await ben.send({ type: 'race/finish' })).toEqual(refused('host-only'));
    expect(await ben.command({ type: 'finish' })).toEqual(refused('host-only'));
    expect(await ben.send(1, 0)).toEqual(refused('not-your-seat'));
    await Promise.all([ben.send(-1), cy.send(-1)]);
    await eventually(() => expect(outcomeOf(ada)).toEqual({ winners: [0] }));
    await eventually(() => expect(ends).toHaveLength(1));
    expect(ends[0].scores.map(({ points }) => points)).toEqual([2, 0, 0]);
    expect(verifyRecord(race(say), ends[0].record).value.outcome).toEqual({ winners: [0] });

    await ada.command({ type: 'add-computer', level: 1 });
    await ada.restart();
    await eventually(() => expect(standingsOf(ada)[0]).toMatchObject({ seat: 3, points: 2 }));
    expect(await ada.command({ type: 'finish' })).toEqual(DONE);
    expect(infoOf(ada).tally.map(({ name, wins, races }) => [name, wins, races])).toEqual([
      ['Ada', 1, 2],
      ['', 1, 1],
      ['P0', 0, 2],
      ['Cy', 0, 2],
    ]);
  });

  test('a move stores its own copy only, and is not sent to all', async () => {
    const store = await open();
    const commits = [];
    const commit = (next) => (commits.push(next), store.commit(next));
    const racers = await startRace(await serveRaces({ ...store, commit }), 20, { count: 50 });
    const [mover, last] = [racers[5], racers.at(-1)];
    let frames = 0;
    last.subscribe(() => (frames += 1));
    commits.length = 0;
    for (let move = 0; move < 30; move += 1) {
      await answer(mover);
    }
    const own = `copy-${mover.getSnapshot().seats[0]}`;
    expect(commits.map(({ parts }) => parts.map(({ name }) => name))).toEqual(
      Array(30).fill([own]),
    );
    expect(commits.every(({ json, move }) => json.length < 1000 && move)).toBe(true);
    await eventually(() => expect(standingsOf(last)[0].points).toBe(30));
    expect(frames).toBeLessThan(15);

    commits.length = 0;
    expect(await Promise.all(racers.map((racer) => answer(racer)))).toEqual(Array(20).fill(DONE));
    expect(commits.length).toBeLessThan(20);
  });

  test('a racer is absent after a minute away, but not for a minute without a server', async () => {
    const before = await serveRaces(open());
    const [ada, ben] = await startRace(before, 2);
    await answer(ben);
    await ada.send(-1);
    [ada, ben].forEach((room) => room.close());
    await before.close();
    skipAhead(600_000);
    const server = await serveRaces(open());
    const back = await server.join(ada, { token: ada.token });
    expect(outcomeOf(back)).toBeNull();
    const benBack = await server.join(ada, { token: ben.token });
    expect(ownOf(benBack)).toEqual(ownOf(ben));
    await eventually(() => expect(infoOf(back).members[1].connected).toBe(true));
    await goAway(benBack, back);
    // A jump of the clock makes a client dial again. This quiet tab keeps the room occupied.
    await server.raw().hello({ code: ada.code, token: ada.token });
    skipAhead(57_000);
    await back.command({ type: 'lock', locked: true });
    expect(outcomeOf(back)).toBeNull();
    // The room's own timeout does the rest.
    skipAhead(3000);
    await eventually(() => expect(outcomeOf(back)).toEqual({ winners: [1] }));
    expect(standingsOf(back)[0].status).toBe('away');
  });

  test('one who watches is not seated, one who leaves is not waited for, and another game follows', async () => {
    const server = await serveRaces(open());
    const ada = await server.create();
    const [ben, cy] = [await server.join(ada), await server.join(ada, { name: 'Cy' })];
    const { id } = infoOf(cy).lineUp.find(({ member }) => member === idOf(cy));
    await cy.command({ type: 'stand', player: id });
    await ada.start('say-race');
    await eventually(() => expect(standingsOf(cy)).toHaveLength(2));
    expect(ownOf(cy)).toBeNull();
    await ada.send(-1);
    await ben.command({ type: 'leave' });
    await eventually(() => expect(outcomeOf(ada)).not.toBeNull());
    expect(await ada.start('say')).toEqual(DONE);
    await server.close();
    const store = await open();
    expect((await store.loadParts(ada.code, 0)).parts).toEqual([]);
    await store.close();
  });

  test('a store without parts keeps a race whole', async () => {
    const [ada] = await startRace(await serveRaces({ ...(await open()), loadParts: undefined }), 2);
    expect(await answer(ada)).toEqual(DONE);
  });

  test.runIf(kind === 'postgres').each([1, 10])(
    'two processes share a race, with %i on the first',
    async (count) => {
      const [one, other] = [await serveRaces(open()), await serveRaces(open())];
      const [ada] = await startRace(one, count, { count: 20 });
      const ben = await other.join(ada);
      await Promise.all(
        [ada, ben].map(async (racer) => {
          for (let move = 0; move < 20; move += 1) {
            expect(await answer(racer)).toEqual(DONE);
          }
        }),
      );
      await eventually(() =>
        expect(
          standingsOf(ada)
            .slice(0, 2)
            .map(({ points }) => points),
        ).toEqual([20, 20]),
      );
    },
  );
});
