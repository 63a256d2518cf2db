import { LONGEST_NAME, ok, parseWith, refuse, wholeNumber, type Result } from '@parlour/core';
import {
  HOMEWORK_LIMITS,
  LARGEST_MESSAGE,
  LONGEST_CLASS_LIST,
  NAMINGS,
  LONGEST_AUTH,
  LONGEST_PASSWORD,
  PROTOCOL,
  type Hello,
  type Question,
  type Request,
} from '@parlour/rooms/protocol';
import * as v from 'valibot';

const DEEPEST_MESSAGE = 32;

/** Control characters and direction overrides could disguise a name, or the text after it. */
const UNSEEN = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

export const visibleText = (text: string): string => text.replace(UNSEEN, ' ').trim();

const name = v.pipe(
  v.string('bad-name'),
  v.transform(visibleText),
  v.check((text) => text !== '' && Array.from(text).length <= LONGEST_NAME, 'bad-name'),
);
const id = v.pipe(v.string(), v.maxLength(100));
const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const anything = v.optional(v.unknown());
const token = v.optional(v.pipe(v.string(), v.maxLength(200)));
const password = v.pipe(v.string(), v.maxLength(LONGEST_PASSWORD, 'bad-password'));

const words = v.pipe(v.array(v.pipe(name, v.maxLength(20))), v.minLength(1), v.maxLength(60));
const abacus = v.optional(v.pipe(v.record(id, v.union([id, v.boolean()])), v.maxEntries(20)));

const FIELDS = {
  move: {
    move: anything,
    seat: v.optional(v.custom(Number.isInteger, 'not-your-seat')),
    round: v.optional(count),
  },
  start: { game: id, config: anything },
  choose: { game: id, config: anything },
  restart: { config: anything },
  pause: {},
  resume: {},
  skip: {},
  lobby: {},
  finish: {},
  results: {},
  rename: { member: id, name },
  'class-settings': {
    naming: v.optional(v.picklist(NAMINGS)),
    list: v.optional(v.pipe(v.array(name), v.maxLength(LONGEST_CLASS_LIST, 'list-too-long'))),
    nicknames: v.optional(v.nullable(v.object({ first: words, second: words }))),
    abacus,
    sound: v.optional(v.boolean()),
  },
  leave: {},
  'ask-rematch': {},
  history: { round: count, step: count },
  profile: { name: v.optional(name), colour: v.optional(wholeNumber(0, 7)) },
  sit: { name: v.optional(name) },
  stand: { player: id },
  assign: { seat: count, member: v.optional(id), computer: v.optional(wholeNumber(1, 99)) },
  'add-computer': { level: wholeNumber(1, 99) },
  remove: { member: id },
  readmit: { member: id },
  'hand-over': { member: id },
  lock: { locked: v.boolean() },
  password: { password: v.nullable(v.pipe(password, v.minLength(1, 'bad-password'))) },
} satisfies Record<Request['type'], v.ObjectEntries>;

/** Long enough not to be guessed, since the child's device makes it. */
const childToken = v.pipe(id, v.minLength(32));

const QUESTION_FIELDS = {
  'class-door': { code: id },
  'homework-games': {},
  'set-homework': {
    game: id,
    config: anything,
    rounds: v.message(wholeNumber(1, HOMEWORK_LIMITS.rounds), 'bad-rounds'),
    dueAt: v.message(count, 'bad-due-date'),
    abacus,
  },
  homework: { id },
  'begin-homework': { id, token: childToken, name },
  'hand-in': { id, token: id, round: v.message(count, 'no-such-round'), record: anything },
  'homework-results': { secret: id },
  'delete-homework': { secret: id },
} satisfies Record<Question['type'], v.ObjectEntries>;

const byType = (all: Record<string, v.ObjectEntries>): Map<unknown, v.GenericSchema> =>
  new Map(
    Object.entries(all).map(([type, fields]) => [type, v.object({ type: v.string(), ...fields })]),
  );

const REQUESTS = byType(FIELDS);
const QUESTIONS = byType(QUESTION_FIELDS);

const authSchema = v.optional(
  v.custom(
    (auth) => isShallowJson(auth, DEEPEST_MESSAGE) && JSON.stringify(auth).length <= LONGEST_AUTH,
    'bad-auth',
  ),
);

const helloSchema = v.object({
  protocol: v.number(),
  client: id,
  code: v.optional(id),
  name: anything,
  token,
  formerToken: token,
  confirms: v.optional(v.boolean()),
  password: v.optional(password),
  classroom: v.optional(v.boolean()),
  projector: v.optional(v.boolean()),
  auth: authSchema,
});

/** A schema's own message is a reason code. Valibot's are sentences. */
function parse<T>(schema: v.GenericSchema | undefined, input: unknown): Result<T> {
  const parsed = schema && v.safeParse(schema, input, { abortEarly: true });
  if (parsed?.success) {
    return ok(parsed.output as T);
  }
  const message = parsed?.issues[0].message ?? '';
  return refuse(/^[a-z-]+$/.test(message) ? message : 'bad-request');
}

function isShallowJson(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) {
    return true;
  }
  const isJson = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return (
    isJson && depth > 0 && Object.values(value).every((each) => isShallowJson(each, depth - 1))
  );
}

export function readRequest(input: unknown): Result<Request> {
  if (typeof input !== 'object' || input === null || !isShallowJson(input, DEEPEST_MESSAGE)) {
    return refuse('bad-request');
  }
  if (Buffer.byteLength(JSON.stringify(input)) > LARGEST_MESSAGE) {
    return refuse('message-too-large');
  }
  return parse(REQUESTS.get((input as Request).type), input);
}

export function readQuestion(input: unknown, auth: unknown): Result<Question> {
  if (typeof input !== 'object' || input === null || !isShallowJson(input, DEEPEST_MESSAGE)) {
    return refuse('bad-request');
  }
  const question = input as Question;
  const isHandIn = question.type === 'hand-in';
  const size = Buffer.byteLength(JSON.stringify(isHandIn ? (question.record ?? null) : question));
  if (size > (isHandIn ? HOMEWORK_LIMITS.record : LARGEST_MESSAGE)) {
    return refuse(isHandIn ? 'record-too-long' : 'message-too-large');
  }
  return v.is(authSchema, auth) ? parse(QUESTIONS.get(question.type), input) : refuse('bad-auth');
}

export function readHello(input: unknown): Result<Hello> {
  const { protocol = PROTOCOL } = (input ?? {}) as Partial<Hello>;
  return protocol === PROTOCOL ? parse(helloSchema, input) : refuse('wrong-protocol');
}

export const readName = (input: unknown): Result<string> => parseWith(name, input, 'bad-name');
