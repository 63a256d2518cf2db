export type { Agent, AgentRequest } from './agent.ts';
export { dayOf, streakOf } from './days.ts';
export { defineGame } from './game.ts';
export type { Actor, Answer, Context, Game, Outcome, RaceRules, Score, Seat } from './game.ts';
export { createLocalSession } from './local/local-session.ts';
export type {
  LocalOptions,
  LocalSession,
  LocalSnapshot,
  MoveEvent,
} from './local/local-session-types.ts';
export { advance, createMatch, playMove } from './match.ts';
export type { LogEntry, Match } from './match.ts';
export { parseSettings, parseWith, refusedSetting, wholeNumber } from './parse.ts';
export type { Clock, Entropy, TextStorage } from './platform.ts';
export { LONGEST_NAME, playersSchema, unnamedPlayers } from './players.ts';
export { MOST_RACERS, race } from './race/race.ts';
export type { Race, RaceConfig, RaceView } from './race/race.ts';
export { nameSlip } from './race/slips.ts';
export type { Slip } from './race/slips.ts';
export type { Standing } from './race/standings.ts';
export type { RaceState } from './race/state.ts';
export { deal, fingerprint, seededRandom } from './random.ts';
export type { MatchRecord, MatchResult } from './records/record.ts';
export { verifyRecord } from './records/verify-record.ts';
export type { VerifiedRecord } from './records/verify-record.ts';
export { replay } from './replay.ts';
export { ok, refuse } from './result.ts';
export type { Result } from './result.ts';
export type { History, Player, Session, Snapshot } from './session.ts';
export { Slot } from './local/slot.ts';
