import { memoryPairs } from '@parlour/memory-pairs';
import { race, seededRandom } from '@parlour/core';
import { minesweeper } from '@parlour/minesweeper';
import { openSqlite } from '@parlour/rooms-server';
import { expect, test } from 'vitest';
import {
  eventually,
  serve,
  temporaryFolder,
} from '../../../packages/rooms-server/src/fixtures/harness.js';

/** A class with one child who plays, and a pupil and a projector who only listen. */
async function listenTo(game, config) {
  const server = await serve(openSqlite(temporaryFolder()), { games: [race(game)] });
  const teacher = await server.create('Teacher', { classroom: true });
  const child = await server.join(teacher);
  const listeners = [server.raw(), server.raw()];
  await listeners[0].hello({ code: teacher.code });
  await listeners[1].hello({ code: teacher.code, projector: true });
  await teacher.start(`${game.id}-race`, { game: config });
  await teacher.skip();
  await eventually(() => expect(child.getSnapshot().waitingFor).toEqual([0]));
  /** All that the two have been sent, once they know that the child has finished. */
  async function heard() {
    await eventually(() =>
      expect(listeners.every((each) => each.heard.join().includes('finished'))).toBe(true),
    );
    return listeners.map((each) => each.heard.join()).join();
  }
  const isPlaying = () => child.getSnapshot().waitingFor.length > 0;
  return { child, heard, isPlaying, own: () => child.getSnapshot().view.own };
}

test('a mine that ends one run is in no frame to that child, another, or the projector', async () => {
  const { child, heard, isPlaying, own } = await listenTo(minesweeper, {});
  while (isPlaying()) {
    await child.send({ type: 'reveal', cell: own().cells.indexOf('covered') });
  }
  expect(own()).toMatchObject({ layout: null, status: 'playing' });
  expect(await heard()).toContain('"covered"');
  expect(await heard()).not.toMatch(/"layout":\[|"mine"|exploded|seed/);
});

test('cards that one child turns up are in no frame to another, or to the projector', async () => {
  const { child, heard, isPlaying, own } = await listenTo(memoryPairs, { pairs: 2 });
  const random = seededRandom('flips');
  while (isPlaying()) {
    const shut = [...own().cards.keys()].filter((at) => own().cards[at].face === null);
    await child.send({ type: 'flip', card: shut[Math.floor(random() * shut.length)] });
  }
  expect(await heard()).toContain('"face":null');
  expect(await heard()).not.toMatch(/"value":\d|"given"|seed/);
});
