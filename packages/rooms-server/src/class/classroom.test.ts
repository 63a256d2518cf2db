import { classDoor } from '@parlour/rooms';
import { expect, test } from 'vitest';
import {
  authenticate,
  DONE,
  eventually,
  goAway,
  idOf,
  infoOf,
  onBothStores,
  outcomeOf,
  refused,
  skipAhead,
  temporaryFolder,
} from '../fixtures/harness.js';
import { answer, ownOf, serveRaces, standingsOf } from '../fixtures/say.js';
import { openSqlite } from '../index.ts';

const nameOf = (room) => infoOf(room).members.find(({ id }) => id === idOf(room)).name;

async function openClass(settings, options, store = openSqlite(temporaryFolder())) {
  const server = await serveRaces(store, options);
  const teacher = await server.create('Ms Roth', { classroom: true });
  expect(await teacher.command({ type: 'class-settings', ...settings })).toEqual(DONE);
  return { server, teacher, join: (name, more) => server.join(teacher, { name, ...more }) };
}

test('sixty pupils get names and seats, beside a teacher and a projector who get none', async () => {
  const { teacher, join } = await openClass();
  const projector = await join(undefined, { projector: true });
  const pupils = await Promise.all(Array.from({ length: 60 }, () => join('Rude')));
  expect(await outcomeOf(join('Rude'))).toBe('room-full');
  expect(new Set(pupils.map(nameOf)).size).toBe(60);
  expect(pupils.map(nameOf).join()).not.toMatch(/Rude|\d/);
  await teacher.start('say-race');
  await eventually(() => expect(pupils.every(ownOf) && standingsOf(projector)).toBeTruthy());
  expect([teacher, projector].map((room) => room.getSnapshot().seats)).toEqual([[], []]);
  expect([teacher, projector, pupils[30]].map((room) => standingsOf(room).length)).toEqual([
    60, 3, 4,
  ]);
});

test('names come from the list once each, or are typed and told apart', async () => {
  const { server, teacher, join } = await openClass({
    naming: 'list',
    list: ['Mia', 'Mia', 'Ben'],
  });
  const mia = await join('mia');
  expect(nameOf(mia)).toBe('Mia');
  expect(infoOf(mia).classroom.list).toEqual([]);
  expect((await classDoor(server, teacher.code)).value).toEqual({
    naming: 'list',
    names: ['Mia 2', 'Ben'],
  });
  expect([await outcomeOf(join('Mia')), await outcomeOf(join('Rude'))]).toEqual([
    'name-taken',
    'name-not-listed',
  ]);
  await teacher.command({ type: 'lock', locked: true });
  expect((await classDoor(server, teacher.code)).value.names).toEqual([]);
  await teacher.command({ type: 'lock', locked: false });
  await teacher.command({ type: 'class-settings', naming: 'typed', sound: true });
  expect(nameOf(await join('Mia'))).toBe('Mia 2');
  await teacher.command({ type: 'rename', member: idOf(mia), name: 'Mia R.' });
  await eventually(() =>
    expect([nameOf(mia), infoOf(mia).classroom.sound]).toEqual(['Mia R.', true]),
  );
  expect(await classDoor(server, (await server.create()).code)).toEqual(DONE);
  expect(await classDoor(server, 'AAAAAA')).toEqual(refused('no-such-room'));
});

test('neither a pupil nor a projector has any control, even while the teacher sleeps', async () => {
  const { teacher, join } = await openClass();
  const [pupil, projector] = [await join(), await join(undefined, { projector: true })];
  await teacher.start('say-race');
  await goAway(teacher, pupil);
  skipAhead(600_000);
  const member = idOf(pupil);
  const commands = [
    ...[
      'pause',
      'resume',
      'skip',
      'restart',
      'finish',
      'lobby',
      'results',
      'sit',
      'ask-rematch',
    ].map((type) => ({ type })),
    ...['remove', 'readmit', 'hand-over', 'rename', 'profile', 'sit'].map((type) => ({
      type,
      member,
      name: 'Rude',
    })),
    ...['start', 'choose'].map((type) => ({ type, game: 'say-race' })),
    { type: 'class-settings', naming: 'typed' },
    { type: 'lock', locked: true },
    { type: 'password', password: 'x' },
    { type: 'add-computer', level: 1 },
    { type: 'assign', seat: 0 },
  ];
  for (const room of [pupil, projector]) {
    for (const command of commands) {
      expect([command, await room.command(command)]).toEqual([command, refused('host-only')]);
    }
  }
  expect(await projector.send(1)).toEqual(refused('not-your-seat'));
  expect(await answer(pupil)).toEqual(DONE);
  expect(infoOf(pupil).host).toBe(idOf(teacher));
});

test("no frame to a pupil or the projector holds another child's answers, or what is still hidden", async () => {
  const { server, teacher, join } = await openClass();
  const [pupil, projector, other] = [server.raw(), server.raw(), await join()];
  await pupil.hello({ code: teacher.code });
  await projector.hello({ code: teacher.code, projector: true });
  await teacher.start('say-race', { game: { count: 3 } });
  await eventually(() => expect(ownOf(other)).toBeTruthy());
  const first = ownOf(other).shown;
  await answer(other);
  const second = ownOf(other).shown;
  await other.send(987_654_321);
  await teacher.command({ type: 'finish' });
  const round = teacher.getSnapshot().round;
  for (const raw of [pupil, projector]) {
    expect(await raw.request(1, { type: 'history', round, step: 2 })).toEqual(
      refused('no-history'),
    );
    expect(raw.heard.join()).toContain('winners');
    expect(raw.heard.join()).not.toMatch(new RegExp(`${second}|987654321`));
  }
  expect([pupil, projector].map(({ heard }) => heard.join().includes(first))).toEqual([
    true,
    false,
  ]);
});

test('removal bars the device and not the name, and takes the name off the projector', async () => {
  const { teacher, join } = await openClass({ naming: 'typed' });
  const [rude, projector] = [await join('Rude'), await join(undefined, { projector: true })];
  await teacher.start('say-race');
  await teacher.command({ type: 'remove', member: idOf(rude) });
  await eventually(() => expect(standingsOf(projector)).toEqual([]));
  expect(JSON.stringify(projector.getSnapshot())).not.toContain('Rude');
  expect(await outcomeOf(join('Nice', { formerToken: rude.token }))).toBe('removed');
  expect(await outcomeOf(join('Rude'))).toBe('in');
});

test('a child on the list who changes tablets is one child in the results', async () => {
  const { teacher, join } = await openClass({ naming: 'list', list: ['Mia'] });
  const ids = [];
  for (let tablet = 0; tablet < 2; tablet += 1) {
    ids.push(idOf(await join('Mia')));
    await teacher.start('say-race');
    await teacher.command({ type: 'finish' });
    await teacher.command({ type: 'remove', member: ids.at(-1) });
  }
  const round = { attempts: [{ child: ids[0] }] };
  expect((await teacher.results()).value).toMatchObject({
    children: [{ id: ids[0], name: 'Mia' }],
    rounds: [round, round],
  });
});

test("a projector on the teacher's account is still only a projector", async () => {
  const server = await serveRaces(openSqlite(temporaryFolder()), { authenticate });
  const teacher = await server.create('', { classroom: true, auth: 'ada' });
  const { token } = await server.join(teacher, { auth: 'ada', projector: true });
  const projector = await server.join(teacher, { auth: 'ada', token });
  expect(await projector.results()).toEqual(refused('host-only'));
});

onBothStores(({ open }) => {
  test('results outlast rounds and a restart, and go when the teacher closes the class', async () => {
    const { server, teacher, join } = await openClass({ naming: 'typed' }, {}, open());
    const mia = await join('Mia');
    await teacher.start('say-race');
    await eventually(() => expect(ownOf(mia)).toBeTruthy());
    const { shown } = ownOf(mia);
    await answer(mia, -5);
    await answer(mia);
    await teacher.restart();
    await eventually(() => expect(mia.getSnapshot().outcome).toBeNull());
    await answer(mia);
    await teacher.command({ type: 'lobby' });
    await server.close();
    const again = await serveRaces(open(), { port: server.port });
    const { children, rounds } = (await teacher.results()).value;
    expect(children).toEqual([{ id: idOf(mia), name: 'Mia' }]);
    expect(rounds.map(({ attempts }) => attempts)).toMatchObject([
      [
        {
          points: 1,
          isFinished: true,
          answers: [
            { item: `${shown}`, given: `${shown - 5}`, slip: 'five-missed' },
            { right: true },
          ],
        },
      ],
      [{ points: 1, isFinished: false }],
    ]);
    await teacher.command({ type: 'leave' });
    await eventually(() => expect(mia.getSnapshot().connection).toBe('closed'));
    await again.close();
    const store = await open();
    expect(JSON.stringify(await store.loadParts(teacher.code, 0))).not.toContain('Mia');
    await store.close();
  });
});
