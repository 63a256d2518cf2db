// Two connected players for each engine. `move()` resolves once the mover has the server's answer.
import { createRequire } from 'node:module';
import { createRoom, joinRoom } from '../../packages/rooms/dist/index.js';
import { forBoardgameIo, SQUARES } from './game.js';

const require = createRequire(import.meta.url);
const squareFor = (moves) => (moves * 37) % SQUARES;

async function parlourMatch(url) {
  const host = await createRoom({ url, name: 'Ada' });
  const players = [host, await joinRoom({ url, code: host.code, name: 'Ben' })];
  await host.start('claim');
  let moves = 0;
  return {
    async move() {
      const sent = await players[moves % 2].send({ square: squareFor((moves += 1)) });
      if (!sent.ok) {
        throw new Error(`A move was refused: ${sent.reason}`);
      }
    },
    close: () => players.forEach((player) => player.close()),
  };
}

/** One subscription for good, since the client reuses the ids of those that have ended. */
function watch(client) {
  let waiting = null;
  const check = () => client.getState()?.G.moves >= waiting?.moves && waiting.resolve();
  client.subscribe(check);
  return (moves) =>
    new Promise((resolve) => {
      waiting = { moves, resolve };
      check();
    });
}

let matches = 0;

async function boardgameIoMatch(server, engine) {
  const { Client } = require('boardgame.io/client');
  const { SocketIO } = require('boardgame.io/multiplayer');
  const matchID = `match-${(matches += 1)}`;
  const players = [];
  for (const playerID of ['0', '1']) {
    const multiplayer = SocketIO({
      server,
      socketOpts: { transports: ['websocket'], forceNew: true },
    });
    const client = Client({
      game: forBoardgameIo(engine === 'deltas'),
      multiplayer,
      matchID,
      playerID,
      debug: false,
    });
    client.start();
    players.push({ client, reaches: watch(client) });
    await players.at(-1).reaches(0);
  }
  let moves = 0;
  return {
    async move() {
      const { client, reaches } = players[moves % 2];
      await reaches(moves);
      client.moves.claim(squareFor((moves += 1)));
      await reaches(moves);
    },
    close: () => players.forEach(({ client }) => client.stop()),
  };
}

export const openMatch = (engine, url) =>
  (engine === 'parlour' ? parlourMatch : boardgameIoMatch)(url, engine);
