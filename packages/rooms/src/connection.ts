import { refuse, type Result } from '@parlour/core';
import { io, type Socket } from 'socket.io-client';
import {
  PROTOCOL,
  type ClientEvents,
  type Frame,
  type Hello,
  type Request,
  type ServerEvents,
  type Welcome,
} from './messages.ts';
import { Outbox } from './outbox.ts';
import { applyPatch } from './patch.ts';
import { after, randomId } from './platform.ts';

const HELLO_MS = 8000;
const RETRY_MS = 1000;

/** Refusals that a later try may get past. */
const PASSING = [
  'storage-unreachable',
  'storage-full',
  'server-fault',
  'too-many-connections',
  'too-many-tries',
  'too-many-messages',
];

export type ConnectionState = 'connected' | 'reconnecting' | 'closed';

export interface Connection {
  welcome: Welcome;
  frame: Frame;
  state: ConnectionState;
  closedFor: string | null;
  request(request: Request): Promise<Result<unknown>>;
  close(): void;
  /** Called after each change of the frame or the state. */
  onChange(): void;
}

/** Enters a room, and from then on finds its way back to the same seat whenever the line drops. */
export function connect(
  { origin, path }: { origin: string; path: string },
  entrance: Omit<Hello, 'protocol' | 'client'>,
): Promise<Result<Connection>> {
  const client = randomId();
  const socket: Socket<ServerEvents, ClientEvents> = io(origin, {
    path,
    transports: ['websocket'],
    forceNew: true,
    timeout: HELLO_MS,
    reconnectionDelay: 250,
    reconnectionDelayMax: 2000,
  });
  const redial = (): void => void socket.disconnect().connect();
  const outbox = new Outbox({
    transmit: (number, request) => socket.emit('request', number, request),
    onStall: redial,
  });
  let connection: Connection | null = null;
  let cancelWait = (): void => {};

  function setState(state: ConnectionState): void {
    if (connection && connection.state !== 'closed') {
      connection.state = state;
      outbox.setOnline(state === 'connected');
      connection.onChange();
    }
  }

  return new Promise((settle) => {
    function close(reason: string): void {
      cancelWait();
      outbox.close(reason);
      if (connection) {
        connection.closedFor ??= reason;
      }
      setState('closed');
      socket.disconnect();
      settle(refuse(reason));
    }

    function onRefused(reason: string): void {
      cancelWait();
      if (connection && PASSING.includes(reason)) {
        cancelWait = after(RETRY_MS, redial);
      } else {
        close(reason);
      }
    }

    function onWelcome(welcome: Welcome): void {
      cancelWait();
      const current: Connection = (connection ??= {
        welcome,
        frame: welcome.frame,
        state: 'connected',
        closedFor: null,
        request: (request) => outbox.post(request, current.frame.match.round),
        close: () => close('closed'),
        onChange: () => {},
      });
      Object.assign(current, { welcome, frame: welcome.frame });
      setState('connected');
      settle({ ok: true, value: current });
    }

    socket.on('connect', () => {
      const known = connection && {
        code: connection.frame.room.code,
        token: connection.welcome.token,
      };
      cancelWait();
      cancelWait = after(HELLO_MS, () => (connection ? redial() : close('unreachable')));
      socket.emit('hello', { protocol: PROTOCOL, client, ...(known ?? entrance) }, (answer) =>
        answer.ok ? onWelcome(answer.value) : onRefused(answer.reason),
      );
    });
    socket.on('connect_error', ({ message }) => {
      // An inactive socket was turned away by the server itself, which says why.
      if (!socket.active) {
        onRefused(message);
      } else if (!connection) {
        close('unreachable');
      }
    });
    socket.on('disconnect', (why) => {
      if (!connection && why !== 'io client disconnect') {
        close('unreachable');
      }
      setState('reconnecting');
    });
    socket.on('frame', (patch, number, result) => {
      if (connection?.state === 'connected' && patch) {
        connection.frame = applyPatch(connection.frame, patch);
      }
      if (number !== undefined && result) {
        outbox.answer(number, result);
      }
      if (patch) {
        connection?.onChange();
      }
    });
    socket.on('goodbye', close);
  });
}
