export { attachRooms } from './attach.ts';
export type { Rooms, RoomsOptions } from './attach.ts';
export type { Logger } from './context.ts';
export type { Limits } from './limits.ts';
export { openPostgres } from './stores/postgres.ts';
export type { HostedGame } from './room/record.ts';
export { openSqlite } from './stores/sqlite.ts';
export type { RoomStore } from './stores/store.ts';
export { inWorkerThreads } from './agents/threads.ts';
