import { once } from 'node:events';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';

const { io } = createRequire(new URL('../../packages/rooms/', import.meta.url))('socket.io-client');

/** Asks to join, and drops the line that much later without keeping the answer. */
export async function cutOffJoin(url, code, name, afterMs) {
  const socket = io(url, { transports: ['websocket'], forceNew: true, reconnection: false });
  await once(socket, 'connect');
  socket.emit('hello', { protocol: 1, client: name, code, name }, () => {});
  await sleep(afterMs);
  socket.io.engine.close();
}
