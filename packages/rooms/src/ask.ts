import { refuse, type Result } from '@parlour/core';
import { io, type Socket } from 'socket.io-client';
import { readAuth, type Auth } from './auth.ts';
import type { ClassDoor } from './class/types.ts';
import type { ClientEvents, Question, ServerEvents } from './messages.ts';
import { after, endpointOf } from './platform.ts';

const ANSWER_MS = 20_000;

export interface ServerAccess {
  url: string;
  auth?: Auth;
}

/** One question, on a connection of its own. After `unreachable` it may or may not have been acted on. */
export async function ask<T>({ url, auth }: ServerAccess, question: Question): Promise<Result<T>> {
  const endpoint = endpointOf(url);
  const proof = await readAuth(auth);
  if (!endpoint || !proof.ok) {
    return proof.ok ? refuse('bad-url') : proof;
  }
  const socket: Socket<ServerEvents, ClientEvents> = io(endpoint.origin, {
    path: endpoint.path,
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
  });
  return new Promise((resolve) => {
    const cancel = after(ANSWER_MS, () => settle(refuse('unreachable')));
    function settle(result: Result<unknown>): void {
      resolve(result as Result<T>);
      cancel();
      socket.disconnect();
    }
    // An inactive socket was turned away by the server itself, which says why.
    socket.on('connect_error', ({ message }) =>
      settle(refuse(socket.active ? 'unreachable' : message)),
    );
    socket.on('disconnect', () => settle(refuse('unreachable')));
    socket.emit('ask', question, proof.value ?? null, settle);
  });
}

/** How pupils get into the class with that code, or `null` if it is an ordinary room. */
export const classDoor = (server: ServerAccess, code: string): Promise<Result<ClassDoor | null>> =>
  ask(server, { type: 'class-door', code });
