export type { Auth } from './auth.ts';
export { classDoor } from './ask.ts';
export type { ServerAccess } from './ask.ts';
export type {
  Attempt,
  ClassDoor,
  ClassInfo,
  ClassResults,
  ClassSettings,
  RoundResults,
} from './class/types.ts';
export { readCode } from './code.ts';
export type { Command, Member, RoomInfo, RoomPlayer, ServerInfo, TallyRow } from './messages.ts';
export { createRoom, joinRoom, RoomError } from './room.ts';
export type { JoinOptions, Room, RoomSnapshot } from './room.ts';
export { createMembership } from './membership.ts';
export type { JoinRequest, Membership, MembershipSnapshot } from './membership.ts';
export { lastRoom, savedRoomsSchema } from './saved-rooms.ts';
export type { SavedRooms } from './saved-rooms.ts';
