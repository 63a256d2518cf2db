import { createHmac } from 'node:crypto';
import { ok, refuse, verifyRecord, type MatchRecord, type Race, type Result } from '@parlour/core';
import { answersIn, isRace } from '@parlour/core/host';
import {
  HOMEWORK_LIMITS,
  type Attempt,
  type ClassResults,
  type Homework,
  type HomeworkPlace,
  type Question,
} from '@parlour/rooms/protocol';
import { distinctName } from '../class/names.ts';
import type { Context } from '../context.ts';
import { hashToken, newSeed, randomText } from '../secrets.ts';
import type { HomeworkTables } from './tables.ts';

const DAY_MS = 24 * 3_600_000;
const FORMAT = 1;

type Of<Type> = Extract<Question, { type: Type }>;

interface Assignment {
  format: typeof FORMAT;
  homework: Homework;
  /** Every child's seeds are made from it. */
  seedKey: string;
}

/** Whatever can be raced can be set, and on the same fair settings. */
const racesIn = ({ games }: Context): Race[] =>
  [...games.values()].flatMap(({ game }) => (isRace(game) ? game : []));

const raceOf = (context: Context, id: string): Race | undefined =>
  racesIn(context).find(({ solo }) => solo.id === id);

const seedFor = ({ seedKey }: Assignment, child: string, round: number): string =>
  createHmac('sha256', seedKey).update(`${child} ${round}`).digest('hex').slice(0, 32);

async function set(
  context: Context,
  tables: HomeworkTables,
  { game, config, rounds, dueAt, abacus = {} }: Of<'set-homework'>,
): Promise<Result<unknown>> {
  const parsed = raceOf(context, game)?.parseConfig({ game: config }) ?? refuse('no-such-game');
  if (!parsed.ok) {
    return parsed;
  }
  // The last day counts to its end.
  const latest = Date.now() + (HOMEWORK_LIMITS.days + 1) * DAY_MS - 1;
  if (dueAt <= Date.now() || dueAt > latest) {
    return refuse('bad-due-date');
  }
  const [id, secret] = [randomText(9), randomText(24)];
  const homework = { id, game, config: parsed.value.game, rounds, dueAt, abacus };
  const assignment: Assignment = { format: FORMAT, homework, seedKey: newSeed() };
  const deleteAt = dueAt + HOMEWORK_LIMITS.keptDays * DAY_MS;
  await tables.add(id, hashToken(secret), deleteAt, JSON.stringify(assignment));
  return ok({ homework, secret, address: context.serverInfo().address });
}

/** The same token again gives the same place, so a lost answer makes no second child. */
async function begin(
  tables: HomeworkTables,
  assignment: Assignment,
  { id, token, name }: Of<'begin-homework'>,
): Promise<Result<HomeworkPlace>> {
  const { rounds, dueAt } = assignment.homework;
  const child = hashToken(token);
  if (Date.now() > dueAt) {
    return refuse('homework-late');
  }
  await tables.addChild(id, child, name, HOMEWORK_LIMITS.children);
  const place = await tables.child(id, child);
  const seeds = Array.from({ length: rounds }, (_, round) => seedFor(assignment, child, round));
  return place ? ok({ ...place, seeds }) : refuse('homework-full');
}

async function handIn(
  context: Context,
  tables: HomeworkTables,
  assignment: Assignment,
  { id, token, round, record }: Of<'hand-in'>,
): Promise<Result<null>> {
  const { config, rounds, dueAt } = assignment.homework;
  const game = raceOf(context, assignment.homework.game)?.solo;
  const child = hashToken(token);
  const place = await tables.child(id, child);
  if (!place || !game) {
    return refuse(place ? 'game-unavailable' : 'wrong-token');
  }
  if (round >= rounds || place.handedIn.includes(round)) {
    return refuse(round >= rounds ? 'no-such-round' : 'already-handed-in');
  }
  if (Date.now() > dueAt) {
    return refuse('homework-late');
  }
  const verified = verifyRecord(game, record, { seed: seedFor(assignment, child, round), config });
  if (!verified.ok) {
    return verified;
  }
  const { scores, durationMs } = verified.value;
  if (!scores[0] || scores.length > 1) {
    return refuse('record-of-other-config');
  }
  const answers = answersIn(game, record as MatchRecord);
  const attempt: Omit<Attempt, 'child'> = {
    ...scores[0],
    timeMs: durationMs,
    isFinished: true,
    answers,
  };
  const isNew = await tables.handIn(id, child, round, JSON.stringify(attempt));
  return isNew ? ok(null) : refuse('already-handed-in');
}

async function resultsOf(
  tables: HomeworkTables,
  { id, game, rounds }: Homework,
): Promise<ClassResults> {
  const results: ClassResults = {
    children: [],
    rounds: Array.from({ length: rounds }, () => ({ game, attempts: [] })),
  };
  // A child's stored id is the hash of their token, which stays here.
  const ids = new Map<string, string>();
  for (const { child, name, round, json } of await tables.work(id)) {
    const own = ids.get(child) ?? `c${ids.size + 1}`;
    if (!ids.has(child)) {
      ids.set(child, own);
      const taken = results.children.map((each) => each.name);
      results.children.push({ id: own, name: distinctName(name, taken) });
    }
    if (round !== null && json !== null) {
      results.rounds[round]?.attempts.push({ ...JSON.parse(json), child: own });
    }
  }
  return results;
}

export async function answerHomework(
  context: Context,
  question: Exclude<Question, Of<'class-door'>>,
): Promise<Result<unknown>> {
  const tables = context.store.homework;
  if (!tables) {
    return refuse('no-homework-here');
  }
  if (question.type === 'homework-games') {
    return ok(racesIn(context).map(({ solo }) => solo.id));
  }
  if (question.type === 'set-homework') {
    return set(context, tables, question);
  }
  const json = await ('secret' in question
    ? tables.find('secret_hash', hashToken(question.secret))
    : tables.find('id', question.id));
  if (json === null) {
    return refuse('no-such-homework');
  }
  const assignment = JSON.parse(json) as Assignment;
  const { homework } = assignment;
  switch (question.type) {
    case 'homework':
      return ok(homework);
    case 'begin-homework':
      return begin(tables, assignment, question);
    case 'hand-in':
      return handIn(context, tables, assignment, question);
    case 'homework-results': {
      const { address } = context.serverInfo();
      return ok({ homework, address, results: await resultsOf(tables, homework) });
    }
    case 'delete-homework':
      await tables.remove(homework.id);
      return ok(null);
  }
}
