export { readCode } from './code.ts';
export type { Command, Member, RoomInfo, RoomPlayer, ServerInfo } from './messages.ts';
export { createRoom, joinRoom, RoomError } from './room.ts';
export type { JoinOptions, Room, RoomSnapshot } from './room.ts';
