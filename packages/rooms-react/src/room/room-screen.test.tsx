import { ParlourProvider } from '@parlour/react';
import { screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import {
  ADD,
  eventually,
  flakyLine,
  goAway,
  idOf,
  infoOf,
  openLobby,
  press,
  serveOnSqlite,
  showAs,
  user,
  viewOf,
} from '../fixtures/room.jsx';

async function playing(config) {
  const server = await serveOnSqlite();
  const [ada, ben] = await server.startTally(config);
  return { server, ada, ben };
}

const roundOf = (room) => room.getSnapshot().round;

test('a double tap on Start deals one match', async () => {
  const server = await serveOnSqlite();
  const ada = await server.create();
  await showAs(ada, server.url);
  await user.click(screen.getByRole('radio', { name: 'Tally' }));
  await press('Set up Tally');
  await user.dblClick(await screen.findByRole('button', { name: 'Start' }));
  await press('Add to 0');
  await eventually(() => expect([viewOf(ada)?.by, roundOf(ada)]).toEqual([[0], 1]));
});

test('starting over an unfinished game asks first', async () => {
  const { server, ada } = await playing();
  await showAs(ada, server.url);
  await openLobby();
  await press('Set up Tally');
  await press('Start');
  await screen.findByRole('alertdialog', { name: 'End the game for everyone?' });
  expect(roundOf(ada)).toBe(1);
  await press('End it and start');
  await eventually(() => expect(roundOf(ada)).toBe(2));
});

test('Back closes the setup, and then the lobby', async () => {
  const { server, ada } = await playing();
  const ownPage = ({ children }) => <ParlourProvider ownsHistory>{children}</ParlourProvider>;
  await showAs(ada, server.url, ownPage);
  await openLobby();
  await press('Set up Tally');
  await screen.findByRole('button', { name: 'Start' });
  await waitFor(() => expect(history.state).toEqual({ parlourDepth: 2 }));
  history.back();
  await screen.findByRole('button', { name: 'Back to the game' });
  history.back();
  expect(await screen.findByRole('button', { name: 'Add to 0' })).toBeVisible();
});

test('a guest asks for a rematch', async () => {
  const { server, ada, ben } = await playing({ goal: 1 });
  await showAs(ben, server.url);
  await ada.send(ADD);
  await press('Ask for a rematch');
  await screen.findByText('You have asked Ada for a rematch.');
  await eventually(() => expect(infoOf(ada).rematchRequests).toEqual([idOf(ben)]));
});

test('the host hears who asks for a rematch, and agrees', async () => {
  const { server, ada, ben } = await playing({ goal: 1 });
  await showAs(ada, server.url);
  await ada.send(ADD);
  await ben.command({ type: 'ask-rematch' });
  await screen.findByText('Ben asks for a rematch.');
  await press('Rematch');
  await eventually(() => expect(roundOf(ben)).toBe(2));
});

test('the host gives an absent member’s seat to a computer, and then back', async () => {
  const { server, ada, ben } = await playing({ turns: true });
  await showAs(ada, server.url);
  await goAway(ben, ada);
  await press('Add to 0');
  await user.selectOptions(
    await screen.findByRole('combobox', { name: /Give the seat of Ben/ }),
    'Computer, level 1',
  );
  await screen.findByRole('button', { name: 'Add to 2' });
  const back = await server.join(ada, { token: ben.token });
  await screen.findByText('Ben is back.');
  await press('Give the seat back');
  await eventually(() => expect(back.getSnapshot().seats).toEqual([1]));
});

test('a pause, a turn and the end reach a guest, in the game or in the lobby', async () => {
  const { server, ada, ben } = await playing({ turns: true, goal: 2 });
  await showAs(ben, server.url);
  await ada.pause();
  await screen.findByText('Paused until Ada resumes.');
  await openLobby();
  const news = await screen.findByText('The game is paused.');
  await ada.resume();
  await ada.send(ADD);
  await waitFor(() => expect(news).toHaveTextContent('The game is waiting for you.'));
  await ben.send(ADD);
  await waitFor(() => expect(news).toHaveTextContent('The game is over.'));
});

test('a stall and a lost connection are said, and a move made meanwhile is not played', async () => {
  const { server, ada, ben } = await playing();
  const line = await flakyLine(server.port);
  await showAs(ben, line.url);
  line.silence('out', 'back');
  await screen.findByText(/No answer from the server/);
  line.cut();
  await screen.findByText(/Connection lost/);
  await press('Add to 0');
  await screen.findByText(/Not sent/);
  line.mend();
  await waitFor(() => expect(screen.queryByText(/Connection lost/)).toBeNull());
  await press('Add to 0');
  await screen.findByRole('button', { name: 'Add to 1' });
  await ada.send(ADD);
  expect(viewOf(ada).by).toEqual([1, 0]);
});
