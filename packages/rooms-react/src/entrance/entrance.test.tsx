import { openSqlite } from '@parlour/rooms-server';
import { screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { authenticate, temporaryFolder } from '../../../rooms-server/src/fixtures/harness.js';
import {
  eventually,
  infoOf,
  press,
  serve,
  serveOnSqlite,
  showAs,
  showRooms,
  type,
  user,
} from '../fixtures/room.jsx';

const shownCode = async () => (await screen.findByRole('definition')).textContent;
const namesIn = (room) => infoOf(room).members.map(({ name }) => name);
const alertSays = (text) =>
  waitFor(() => expect(screen.getByRole('alert')).toHaveTextContent(text));

test('a double press opens one room, and a reload returns to it as the same member', async () => {
  const server = await serveOnSqlite();
  const onCodeChange = vi.fn();
  const page = showRooms(server.url, { onCodeChange });
  await type('Your name', 'Ada');
  await user.dblClick(screen.getByRole('button', { name: 'Open a room' }));
  const code = await shownCode();
  expect([onCodeChange.mock.calls, server.rooms.health().rooms]).toEqual([[[code]], 1]);
  page.unmount();
  await eventually(() => expect(server.rooms.health().connections).toBe(0));
  showRooms(server.url, { code: code.toLowerCase() });
  expect(await screen.findByRole('region', { name: 'In the room' })).toHaveTextContent(
    'Ada you · host',
  );
  expect(namesIn(await server.join({ code }))).toEqual(['Ada', 'Ben']);
});

test('Enter in the name field joins the room whose code is typed', async () => {
  const server = await serveOnSqlite();
  const ada = await server.create();
  showRooms(server.url);
  await type('Room code', ada.code.toLowerCase().replace(/.../, '$& - '));
  await type('Your name', 'Ben{Enter}');
  expect(await shownCode()).toBe(ada.code);
});

test('with a code typed, a press on "Open a room" still opens one', async () => {
  const server = await serveOnSqlite();
  const ada = await server.create();
  showRooms(server.url);
  await type('Room code', ada.code);
  await type('Your name', 'Ben');
  await press('Open a room');
  expect(await shownCode()).not.toBe(ada.code);
});

test('a password is asked for, and a wrong one is named', async () => {
  const server = await serveOnSqlite();
  const ada = await server.create();
  await ada.command({ type: 'password', password: 'sesame' });
  showRooms(server.url, { code: ada.code });
  await type('Your name', 'Ben{Enter}');
  await alertSays('has a password');
  await user.keyboard('salami{Enter}');
  await alertSays('not the password');
  await user.clear(screen.getByLabelText('Password'));
  await user.keyboard('sesame{Enter}');
  expect(await shownCode()).toBe(ada.code);
});

test('a removed member cannot walk back in under another name, until readmitted', async () => {
  const server = await serveOnSqlite();
  const ada = await server.create();
  const ben = await server.join(ada);
  await showAs(ben, server.url);
  const member = ben.getSnapshot().me;
  await ada.command({ type: 'remove', member });
  await alertSays('removed you');
  await type('Your name', 'Somebody{Enter}');
  await waitFor(() =>
    expect(screen.getByRole('button', { name: 'Join' })).toHaveAttribute('aria-disabled', 'false'),
  );
  expect(namesIn(ada)).toEqual(['Ada']);
  await ada.command({ type: 'readmit', member });
  await press('Join');
  expect(await shownCode()).toBe(ada.code);
});

test('the entrance leads back to the room just left, but not to one that closed', async () => {
  const server = await serveOnSqlite();
  const ada = await server.create();
  (await showAs(ada, server.url)).unmount();
  showRooms(server.url);
  await press(`Back to room ${ada.code}`);
  await press('Leave the room');
  expect(await screen.findByRole('alertdialog')).toHaveTextContent('it will close');
  await press('Leave');
  await screen.findByRole('button', { name: 'Open a room' });
  expect(screen.queryByRole('button', { name: /Back to room/ })).toBeNull();
});

test('a server that is down at first is tried again, and the token is kept', async () => {
  const folder = temporaryFolder();
  const server = await serve(openSqlite(folder));
  const ada = await server.create();
  (await showAs(ada, server.url)).unmount();
  await server.close();
  showRooms(server.url, { code: ada.code });
  await alertSays('cannot be reached');
  await serve(openSqlite(folder), { port: server.port });
  expect(await shownCode()).toBe(ada.code);
  expect(screen.queryByRole('alert')).toBeNull();
});

test('with accounts no name is asked for, and a stranger is told to sign in', async () => {
  const server = await serveOnSqlite({ authenticate });
  const stranger = showRooms(server.url, { auth: 'eve' });
  await press('Open a room');
  await alertSays('Sign in to this site');
  stranger.unmount();
  showRooms(server.url, { auth: async () => 'ada' });
  expect(screen.queryByLabelText('Your name')).toBeNull();
  await press('Open a room');
  expect(await screen.findByRole('region', { name: 'In the room' })).toHaveTextContent('Ada you');
  expect(screen.queryByLabelText('Your name')).toBeNull();
});
