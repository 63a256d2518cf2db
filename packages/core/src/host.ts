// What a host other than the page's own needs, such as a room server.
export { agentRequest } from './agent.ts';
export { deadline, migrateMatch } from './match.ts';
export { defaultSeat } from './players.ts';
export { openHistory } from './replay.ts';
export type { PastViews } from './replay.ts';
export { LONGEST_LOG } from './table.ts';
