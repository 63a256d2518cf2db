import { ok, refuse, type Result } from '@parlour/core';
import { readCode, type Question } from '@parlour/rooms/protocol';
import { doorOf } from '../class/classroom.ts';
import { answerHomework } from '../homework/homework.ts';
import { NO_CHANGE } from '../room/stored-room.ts';
import { signIn } from '../site/accounts.ts';
import { isDiskFull } from '../stores/store.ts';
import type { Arrival } from './admission.ts';
import { readQuestion } from './schemas.ts';
import { hasTokens } from './usage.ts';

type Asker = Omit<Arrival, 'hello' | 'onWelcome'>;

/** A code is short enough to guess, so asking about one is limited just as joining is. */
function lookAtDoor({ roomAt, usage }: Asker, given: string): Promise<Result<unknown>> {
  const code = readCode(given);
  return usage.joins(async () => {
    if (!code || !hasTokens(usage.wrongTries)) {
      return refuse(code ? 'too-many-tries' : 'bad-code');
    }
    const room = roomAt(code);
    const loaded = await room.edit(NO_CHANGE);
    if (loaded.ok && room.record?.members.length) {
      return ok(doorOf(room.record));
    }
    usage.wrongTries.tryRemoveTokens(1);
    return loaded.ok ? refuse('no-such-room') : loaded;
  });
}

async function answer(asker: Asker, question: Question): Promise<Result<unknown>> {
  const { context, usage } = asker;
  if (question.type === 'class-door') {
    return lookAtDoor(asker, question.code);
  }
  if (question.type === 'set-homework' && !usage.rooms.tryRemoveTokens(1)) {
    return refuse('too-many-rooms');
  }
  try {
    return await answerHomework(context, question);
  } catch (err) {
    context.log.error({ err }, 'Homework could not be read or stored');
    return refuse(isDiskFull(err) ? 'storage-full' : 'storage-unreachable');
  }
}

/** Answers someone who is in no room. A site with accounts is asked first, as for a greeting. */
export async function answerQuestion(
  asker: Asker,
  input: unknown,
  auth: unknown,
): Promise<Result<unknown>> {
  const { authenticate } = asker.context;
  const question = readQuestion(input, auth);
  if (!question.ok) {
    return question;
  }
  const { headers } = asker.socket.request;
  const account = authenticate && (await signIn(authenticate, { headers, auth }));
  return account?.ok === false ? account : answer(asker, question.value);
}
