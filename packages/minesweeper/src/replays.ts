export { mergeReplays, replayFor, replaysSchema, withReplay } from './replays/kept.ts';
export type { Replays } from './replays/kept.ts';
export { movesInHistory } from './replays/moves-in-history.ts';
export { openReplay, replayOf } from './replays/replay.ts';
export type { Playback, Replay, TimedMove } from './replays/replay.ts';
