import { screen, within } from '@testing-library/react';
import { useSnapshot } from '@parlour/react';
import { useAbacusSettings } from '@parlour/abacus-react';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../../rooms-server/src/fixtures/harness.js';
import { answer, ownOf, say, serveRaces } from '../../../rooms-server/src/fixtures/say.js';
import { openSqlite } from '../../../rooms-server/src/index.ts';
import { eventually, infoOf, press, showRooms, type, user } from '../fixtures/room.jsx';

function Play({ session }) {
  const { view, players } = useSnapshot(session);
  const [{ beadShape }] = useAbacusSettings();
  return (
    <button
      onClick={() => session.send(view.shown)}
    >{`${players[0].name} says it in ${beadShape}s`}</button>
  );
}

const Setup = ({ onStart }) => <button onClick={onStart}>Start</button>;
const manifest = { text: { en: { name: 'Say', description: '', chips: [] } }, Icon: () => null };
const games = [{ id: 'say', manifest, load: async () => ({ game: say, Setup, Play }) }];

const started = () => serveRaces(openSqlite(temporaryFolder()));

async function openClass(settings) {
  const server = await started();
  const teacher = await server.create('Ms Roth', { classroom: true });
  await teacher.command({ type: 'class-settings', ...settings });
  return {
    server,
    teacher,
    show: (props) => showRooms(server.url, { games, code: teacher.code, ...props }),
  };
}

test("a child is in with one tap, and plays in the teacher's abacus style until all are paused", async () => {
  const { server, teacher, show } = await openClass({
    abacus: { beadShape: 'square' },
    nicknames: { first: ['Brisk'], second: ['Otter'] },
  });
  show();
  await press('Play');
  await screen.findByRole('heading', { name: 'Brisk Otter' });
  await server.join(teacher);
  await teacher.start('say-race');
  await press('Brisk Otter says it in squares');
  await teacher.pause();
  await screen.findByRole('img', { name: /paused/i });
  await teacher.resume();
  await press('Brisk Otter says it in squares');
  await screen.findByRole('heading', { name: 'Your run is over' });
  expect(screen.queryByRole('button')).toBeNull();
});

test('a device becomes the projector from the door, and is one again after a reload', async () => {
  const { server, teacher, show } = await openClass({ naming: 'typed' });
  await server.join(teacher, { name: 'Mia' });
  const first = show();
  await press('Use as the projector');
  await screen.findByRole('heading', { name: '1 child here' });
  first.unmount();
  show();
  expect(await screen.findByRole('listitem')).toHaveTextContent('Mia');
  expect(infoOf(teacher).members.filter(({ role }) => role === 'projector')).toHaveLength(1);
});

test('a code that is typed leads to the class list', async () => {
  const { server, teacher } = await openClass({ naming: 'list', list: ['Mia', 'Ben'] });
  showRooms(server.url, { games });
  await type('Room code', `${teacher.code}{Enter}`);
  await press('Ben');
  await press('Play');
  await screen.findByRole('heading', { name: 'Ben' });
});

test('a teacher is told of a bad list, renames and removes children, and reads the results', async () => {
  const server = await started();
  showRooms(server.url, { games });
  await press('Open a class');
  const code = (await screen.findByRole('definition')).textContent;
  await user.click(screen.getByRole('radio', { name: 'From a list' }));
  await type('Class list', 'Mia{Enter}28');
  await screen.findByText('Line 2 has no name.');
  const [mia, rude] = [await server.join({ code }), await server.join({ code })];
  const [miaName, rudeName] = infoOf(rude)
    .members.slice(1)
    .map(({ name }) => name);
  await press(miaName);
  await user.clear(await screen.findByRole('textbox', { name: 'Their name' }));
  await type('Their name', 'Mia{Enter}');
  await press(rudeName);
  await press(`Remove ${rudeName}`);
  expect(await screen.findByRole('alertdialog')).toHaveTextContent('unless you lock the class');
  await press('Remove');
  await user.click(await screen.findByRole('radio', { name: 'Say' }));
  await press('Set up Say');
  await press('Start');
  await eventually(() => expect(mia.getSnapshot().waitingFor).toEqual([0]));
  const { shown } = ownOf(mia);
  await answer(mia, -5);
  await answer(mia);
  await screen.findByRole('button', { name: 'Next round' });
  await user.click(screen.getByRole('tab', { name: 'Results' }));
  const row = await screen.findByRole('row', { name: /^Mia/ });
  expect(within(row).getByRole('img', { name: 'wrong' }).parentElement).toHaveTextContent(
    `${shown - 5}`,
  );
  expect(screen.getByRole('region', { name: 'Slips' })).toHaveTextContent(
    'Five-bead missed (1)Mia',
  );
});
