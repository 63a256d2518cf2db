import { ok, refuse, type Result } from '@parlour/core';
import type { Hello, Request, Welcome } from '@parlour/rooms/protocol';
import { applyRequest, type ChangeRequest } from '../room/commands.ts';
import { resultsFor } from '../class/classroom.ts';
import type { Context } from '../context.ts';
import { admit, type Arrival } from './admission.ts';
import type { Edit } from '../room/stored-room.ts';
import { fullBucket } from './usage.ts';
import type { Client } from '../room/audience.ts';
import type { LiveRoom } from '../room/live-room.ts';
import { undoJoin } from '../room/members.ts';
import { actingHost } from '../room/record.ts';
import { answerQuestion } from './questions.ts';
import { readHello, readRequest } from './schemas.ts';
import { hashPassword } from '../secrets.ts';

const HELLO_WITHIN_MS = 15_000;
const BURST_SECONDS = 5;
/** A sender that goes on after this many refusals in a row is cut off. */
const MOST_REFUSED = 1000;
/** In messages, for the requests that take far more work than a move. */
const COSTS: Partial<Record<Request['type'], number>> = { password: 50, history: 2, results: 25 };
const QUESTION_COST = 25;

/** Applies a numbered request once, and only from the socket that its client now uses. */
function once(
  context: Context,
  { socket, member }: Client,
  number: number,
  change: ChangeRequest,
): Edit {
  return (room) => {
    const own = room.links.find((link) => link.socket === socket.id);
    if (!own) {
      // The client dials again and repeats the request, or else learns that it is out.
      return refuse('storage-unreachable');
    }
    if (number <= own.applied) {
      return number === own.applied ? ok(null) : refuse('stale-request');
    }
    const links = room.links.map((link) => (link === own ? { ...link, applied: number } : link));
    return applyRequest({ ...room, links }, context.games, member, change);
  };
}

async function serve(
  context: Context,
  room: LiveRoom,
  client: Client,
  number: number,
  request: Request,
): Promise<void> {
  if (request.type === 'history') {
    room.audience.sendFrame(client, number, await room.pastView(client.member, request));
    return;
  }
  if (request.type === 'results') {
    room.audience.sendFrame(client, number, resultsFor(room.record, client.member));
    return;
  }
  // Refused before the hashing, which is slow on purpose.
  if (request.type === 'password' && room.record && actingHost(room.record) !== client.member) {
    room.audience.sendFrame(client, number, refuse('host-only'));
    return;
  }
  const change =
    request.type === 'password' && request.password
      ? { ...request, password: await hashPassword(request.password) }
      : request;
  // The socket may have gone meanwhile, and its room with it.
  if (!room.clients.has(client)) {
    return;
  }
  await room[change.type === 'move' ? 'move' : 'edit'](
    once(context, client, number, change),
    (result) => {
      room.audience.sendFrame(client, number, result);
      if (result.ok && change.type === 'leave') {
        room.dismiss(client, 'left');
      }
    },
  );
}

/** Listens to one socket: a greeting, and then its requests. */
export function serveSocket(arrival: Omit<Arrival, 'hello' | 'onWelcome'>): void {
  const { context, socket } = arrival;
  const { messagesPerSecond } = context.limits;
  const messages = fullBucket(messagesPerSecond * BURST_SECONDS, BURST_SECONDS * 1000);
  const helloTimeout: NodeJS.Timeout = setTimeout(
    () => (isEntering ? helloTimeout.refresh() : socket.conn.close()),
    HELLO_WITHIN_MS,
  );
  let place: { room: LiveRoom; client: Client } | null = null;
  let isEntering = false;
  let refused = 0;
  /** A newcomer's greeting, until there is a sign that their token has reached them. */
  let unconfirmed: Hello | null = null;

  function mayGoOn(cost = 1): boolean {
    refused = messages.tryRemoveTokens(Math.min(cost, messagesPerSecond)) ? 0 : refused + 1;
    if (refused === MOST_REFUSED) {
      context.log.info({ room: place?.room.code }, 'A flooding connection was closed');
      socket.conn.close();
    }
    return refused === 0;
  }

  function fault(err: unknown): Result<never> {
    context.log.error({ err, room: place?.room.code }, 'A request failed');
    return refuse('server-fault');
  }

  socket.on('hello', async (input: unknown, answer: unknown) => {
    const hello = mayGoOn() ? readHello(input) : refuse('too-many-messages');
    if (typeof answer !== 'function') {
      return;
    }
    if (!hello.ok || place || isEntering) {
      answer(hello.ok ? refuse('already-in-a-room') : hello);
      return;
    }
    const greeting = hello.value;
    function onWelcome(room: LiveRoom, client: Client, welcome: Welcome): void {
      place = { room, client };
      unconfirmed = welcome.token === greeting.token ? null : greeting;
      // Messages keep their order, so the answer to a later ping shows that the welcome arrived.
      socket.conn.once('heartbeat', () => (unconfirmed = null));
      clearTimeout(helloTimeout);
      (answer as (welcome: Result<Welcome>) => void)(ok(welcome));
    }
    isEntering = true;
    const result = await admit({ ...arrival, hello: greeting, onWelcome }).catch(fault);
    isEntering = false;
    if (!result.ok) {
      answer(result);
    }
  });

  socket.on('request', (given: unknown, input: unknown) => {
    const number = Number.isSafeInteger(given) ? (given as number) : 0;
    const answer = (result: Result<unknown>): void =>
      void socket.emit('frame', null, number, result);
    const request = mayGoOn() ? readRequest(input) : refuse('too-many-messages');
    if (!request.ok || !place || number < 1) {
      answer(request.ok ? refuse(place ? 'bad-request' : 'not-in-a-room') : request);
      return;
    }
    const cost = COSTS[request.value.type];
    if (cost && !mayGoOn(cost)) {
      answer(refuse('too-many-messages'));
      return;
    }
    serve(context, place.room, place.client, number, request.value).catch((err) =>
      answer(fault(err)),
    );
  });

  socket.on('probe', (answer: unknown) => typeof answer === 'function' && answer());

  socket.on('ask', async (question: unknown, auth: unknown, answer: unknown) => {
    if (typeof answer === 'function') {
      answer(
        mayGoOn(QUESTION_COST)
          ? await answerQuestion(arrival, question, auth ?? undefined).catch(fault)
          : refuse('too-many-messages'),
      );
    }
  });

  // Unlike a named listener, this hears an event that the disconnection follows at once.
  socket.onAny((event) => {
    if (event === 'welcomed' || event === 'request') {
      unconfirmed = null;
    }
    // Events that nobody answers count towards a flood too.
    if (event !== 'request' && event !== 'hello') {
      mayGoOn();
    }
  });

  socket.on('disconnect', () => {
    clearTimeout(helloTimeout);
    if (place?.room.clients.delete(place.client)) {
      const { member } = place.client;
      void place.room.dropStaleLinks((room) =>
        unconfirmed ? undoJoin(room, member, !unconfirmed.confirms) : room,
      );
    }
  });
}
