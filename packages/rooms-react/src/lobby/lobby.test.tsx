import { screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import {
  eventually,
  goAway,
  idOf,
  infoOf,
  openLobby,
  press,
  serveOnSqlite,
  showAs,
  skipAhead,
  type,
  user,
} from '../fixtures/room.jsx';

const names = (people) => people.map(({ name }) => name);

async function roomOfThree() {
  const server = await serveOnSqlite();
  const ada = await server.create();
  const ben = await server.join(ada);
  const cleo = await server.join(ada, { name: 'Cleo' });
  return { server, ada, ben, cleo };
}

test('a double tap on Remove only asks, and the one removed can be let back in', async () => {
  const { server, ada } = await roomOfThree();
  await showAs(ada, server.url);
  await user.dblClick(screen.getByRole('button', { name: 'Remove Ben' }));
  await screen.findByRole('alertdialog', { name: 'Remove Ben?' });
  expect(infoOf(ada).members).toHaveLength(3);
  await press('Remove');
  await eventually(() => expect(names(infoOf(ada).members)).toEqual(['Ada', 'Cleo']));
  await user.click(await screen.findByText('Removed from the room'));
  await press('Let back in: Ben');
  await eventually(() => expect(infoOf(ada).removed).toEqual([]));
});

test('a row of the line-up that has just moved under the finger takes no tap', async () => {
  const { server, ada } = await roomOfThree();
  await showAs(ada, server.url);
  await press('Take Ben out of the line-up');
  // In the same task as the row moves, so that a slow machine cannot outlast the wait.
  await waitFor(() => {
    expect(screen.queryByRole('button', { name: /Take Ben/ })).toBeNull();
    screen.getByRole('button', { name: 'Take Cleo out of the line-up' }).click();
  });
  await user.click(screen.getByText('Another player on this device'));
  await type('Their name', 'Bea{Enter}');
  await eventually(() => expect(names(infoOf(ada).lineUp)).toEqual(['Ada', 'Cleo', 'Bea']));
});

test.each([
  ['Make Ben the host', 'Hand over', (ben) => ({ host: idOf(ben) })],
  ['End this game', 'End the game', () => ({ playing: null })],
  ['Leave the room', 'Leave', (ben) => ({ host: idOf(ben) })],
])('"%s" asks first', async (button, confirmation, after) => {
  const server = await serveOnSqlite();
  const [ada, ben] = await server.startTally();
  await showAs(ada, server.url);
  await openLobby();
  await press(button);
  await press('Cancel');
  expect(infoOf(ben)).toMatchObject({ host: idOf(ada), playing: 'tally' });
  await press(button);
  await press(confirmation);
  await eventually(() => expect(infoOf(ben)).toMatchObject(after(ben)));
});

test('the host locks the room and sets a password', async () => {
  const { server, ada } = await roomOfThree();
  await showAs(ada, server.url);
  await user.click(screen.getByText('Who may come in'));
  await user.click(screen.getByRole('switch', { name: 'Lock the room' }));
  await type('New password', 'sesame{Enter}');
  await screen.findByRole('button', { name: 'Remove the password' });
  await eventually(() => expect(infoOf(ada)).toMatchObject({ locked: true, hasPassword: true }));
});

test('a stand-in is shown as one, cannot remove the host, and steps down on their return', async () => {
  const { server, ada, ben, cleo } = await roomOfThree();
  await goAway(ada, ben);
  skipAhead(10_001);
  await showAs(ben, server.url);
  const members = within(screen.getByRole('region', { name: 'In the room' }));
  expect(members.getAllByRole('listitem').map(({ textContent }) => textContent)).toEqual([
    expect.stringMatching(/Ada host · away$/),
    expect.stringMatching(/Ben you · standing in$/),
    expect.stringMatching(/Cleo $/),
  ]);
  expect(members.getByRole('button', { name: /^Remove/ })).toHaveAccessibleName('Remove Cleo');
  await server.join(ada, { token: ada.token });
  await screen.findByText('Ada is choosing a game.');
  await eventually(() => expect(infoOf(cleo).host).toBe(idOf(ada)));
});
