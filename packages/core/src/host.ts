// What a host other than the page's own needs, such as a room server.
export { agentRequest } from './agent.ts';
export { AgentScheduler, countMove } from './agent-scheduler.ts';
export type { AgentAnswer, MoveCounts, RunningMatch } from './agent-scheduler.ts';
export { deadline, migrateMatch, playAndLog } from './match.ts';
export { defaultSeat } from './players.ts';
export { answersIn } from './race/answers.ts';
export type { TimedAnswer } from './race/answers.ts';
export { isRace } from './race/race.ts';
export { standingsFor, standingsOf } from './race/standings.ts';
export type { HostMove } from './race/state.ts';
export { matchResult } from './records/record.ts';
export { openHistory } from './replay.ts';
export type { PastViews } from './replay.ts';
export { LONGEST_LOG } from './local/logged-moves.ts';
