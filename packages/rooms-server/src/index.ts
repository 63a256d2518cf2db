export { attachRooms } from './attach.ts';
export type { Rooms, RoomsOptions } from './attach.ts';
export type { Logger } from './context.ts';
export type { Limits } from './limits.ts';
export { openPostgres } from './postgres-store.ts';
export type { HostedGame } from './record.ts';
export { openSqlite } from './sqlite-store.ts';
export type { RoomStore } from './store.ts';
export { inWorkerThreads } from './threads.ts';
