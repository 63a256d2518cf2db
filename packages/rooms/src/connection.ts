import { refuse, type Result } from '@parlour/core';
import { io, type Socket } from 'socket.io-client';
import { readAuth, type Auth } from './auth.ts';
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
import { after, isPageHidden, randomId } from './platform.ts';

const HELLO_MS = 8000;
/** A newcomer may have to queue behind a whole school. */
const JOIN_MS = 30_000;
const RETRY_MS = 1000;
/** While someone is waiting on the server, it is probed after this much silence. */
const QUIET_MS = 2000;
/** How late a heartbeat or a probe's answer may be before the connection counts as stalled. */
const LATE_MS = 1500;

/** Refusals that a later try may get past. */
const PASSING = [
  'storage-unreachable',
  'storage-full',
  'server-fault',
  'auth-failed',
  'too-many-connections',
  'too-many-tries',
  'too-many-messages',
];

export type ConnectionState = 'connected' | 'reconnecting' | 'closed';

/** What becomes of a request while the server is out of reach. */
export type WhileOffline = 'hold' | 'refuse';

export type Greeting = Omit<Hello, 'protocol' | 'client' | 'confirms' | 'auth'>;

export interface Connection {
  welcome: Welcome;
  frame: Frame;
  state: ConnectionState;
  closedFor: string | null;
  stalledFor: string | null;
  request(request: Request): Promise<Result<unknown>>;
  close(): void;
  /** Called after each change of the frame or the state. */
  onChange(): void;
}

/** Enters a room, and from then on finds its way back to the same seat whenever the line drops. */
export function connect(
  { origin, path }: { origin: string; path: string },
  greeting: Greeting,
  whileOffline: WhileOffline,
  auth?: Auth,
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
  let cancelSilence = (): void => {};

  function setStalled(reason: string | null): void {
    if (connection && connection.stalledFor !== reason) {
      connection.stalledFor = reason;
      connection.onChange();
    }
  }

  /** A dead connection takes many seconds to close, and would show a frozen game meanwhile. */
  function awaitHeartbeat(silentMs = 0): void {
    const { heartbeatMs, answersProbes } = connection?.welcome.server ?? {};
    cancelSilence();
    if (!heartbeatMs || connection?.state !== 'connected') {
      return;
    }
    cancelSilence = after(QUIET_MS, () => {
      const { view = null, outcome } = connection?.frame.match ?? {};
      const isWatched = outbox.isWaiting || (view !== null && !outcome && !isPageHidden());
      const isProbing = answersProbes && isWatched;
      if (isProbing) {
        socket.emit('probe', onSignOfLife);
      }
      if (isProbing || silentMs + QUIET_MS >= heartbeatMs) {
        cancelSilence = after(LATE_MS, () => setStalled('no-answer'));
      } else {
        awaitHeartbeat(silentMs + QUIET_MS);
      }
    });
  }

  function onSignOfLife(): void {
    awaitHeartbeat();
    if (connection?.stalledFor === 'no-answer') {
      setStalled(null);
    }
  }

  function request(current: Connection, asked: Request): Promise<Result<unknown>> {
    const isOffline = current.state === 'reconnecting' || current.stalledFor === 'no-answer';
    return isOffline && whileOffline === 'refuse'
      ? Promise.resolve(refuse('offline'))
      : outbox.post(asked, current.frame.match.round);
  }

  function setState(state: ConnectionState): void {
    if (connection && connection.state !== 'closed') {
      connection.state = state;
      connection.stalledFor = null;
      awaitHeartbeat();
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
      socket.emit('welcomed');
      if (whileOffline === 'refuse' && welcome.applied !== undefined) {
        outbox.dropUnapplied(welcome.applied, 'offline');
      }
      const current: Connection = (connection ??= {
        welcome,
        frame: welcome.frame,
        state: 'connected',
        closedFor: null,
        stalledFor: null,
        request: (asked) => request(current, asked),
        close: () => close('closed'),
        onChange: () => {},
      });
      Object.assign(current, { welcome, frame: welcome.frame });
      setState('connected');
      settle({ ok: true, value: current });
    }

    socket.on('connect', async () => {
      const known = connection && {
        code: connection.frame.room.code,
        token: connection.welcome.token,
      };
      cancelWait();
      cancelWait = connection
        ? after(HELLO_MS, redial)
        : after(JOIN_MS, () => close('unreachable'));
      const { id } = socket;
      const proof = await readAuth(auth);
      // The line may have dropped meanwhile, and the next one greets for itself.
      if (socket.id !== id) {
        return;
      }
      if (!proof.ok) {
        onRefused(proof.reason);
        return;
      }
      socket.emit(
        'hello',
        { protocol: PROTOCOL, client, confirms: true, auth: proof.value, ...(known ?? greeting) },
        (answer) => (answer.ok ? onWelcome(answer.value) : onRefused(answer.reason)),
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
        connection.stalledFor = null;
        awaitHeartbeat();
      }
      if (number !== undefined && result) {
        outbox.answer(number, result);
      }
      if (patch) {
        connection?.onChange();
      }
    });
    socket.io.on('ping', onSignOfLife);
    socket.on('stalled', setStalled);
    socket.on('goodbye', close);
  });
}
