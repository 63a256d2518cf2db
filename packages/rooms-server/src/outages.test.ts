import { expect, test, vi } from 'vitest';
import {
  ADD,
  DONE,
  eventually,
  refused,
  serve,
  serveOnSqlite,
  temporaryFolder,
  viewOf,
} from './fixtures/harness.js';
import { flakyLine } from './fixtures/line.js';
import { openSqlite } from './index.ts';

async function onFlakyLine() {
  const server = await serveOnSqlite();
  const line = await flakyLine(server.port);
  const ada = await server.create();
  const ben = await server.join(ada, { url: line.url, whileOffline: 'refuse' });
  await ada.start('tally');
  const until = (state) => eventually(() => expect(ben.getSnapshot()).toMatchObject(state));
  await until({ view: { by: [] } });
  return { ada, ben, line, until };
}

test('a move made offline is refused, and is not played on reconnecting', async () => {
  const { ben, line, until } = await onFlakyLine();
  line.cut();
  await until({ connection: 'reconnecting' });
  expect(await ben.send(ADD)).toEqual(refused('offline'));
  line.mend();
  await until({ connection: 'connected' });
  await ben.send(ADD);
  expect(viewOf(ben).by).toEqual([1]);
});

test.each([
  ['out', refused('offline'), []],
  ['back', DONE, [1]],
])(
  'of moves lost on the way %s, each learns its fate and none is played late',
  async (way, first, by) => {
    const { ada, ben, line } = await onFlakyLine();
    line.silence(way);
    const sent = Promise.all([ben.send(ADD), ben.send(ADD)]);
    await eventually(() => expect(viewOf(ada).by).toEqual(by));
    line.cut();
    line.mend();
    expect(await sent).toEqual([first, refused('offline')]);
    expect(viewOf(ben).by).toEqual(by);
  },
);

test('a line that falls silent shows as stalled before it closes', async () => {
  const { ben, line, until } = await onFlakyLine();
  line.silence('out', 'back');
  await until({ connection: 'connected', stalledFor: 'no-answer' });
  expect(await ben.send(ADD)).toEqual(refused('offline'));
  line.cut();
  line.mend();
  await until({ connection: 'connected', stalledFor: null });
});

test('a timer that the store holds up shows as stalled, until it fires', async () => {
  const store = await openSqlite(temporaryFolder());
  const [, ben] = await (await serve(store)).startTally({ tickMs: 50 });
  const down = vi.spyOn(store, 'commit').mockRejectedValue(new Error('Down'));
  await eventually(() => expect(ben.getSnapshot().stalledFor).toBe('storage-unreachable'));
  down.mockRestore();
  await eventually(() => expect(ben.getSnapshot().stalledFor).toBe(null));
});
