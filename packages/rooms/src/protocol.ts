// What the client and the server share.
export { CODE_LENGTH, CODE_LETTERS, readCode } from './code.ts';
export {
  LARGEST_MESSAGE,
  LONGEST_AUTH,
  LONGEST_PASSWORD,
  MOST_PLAYERS,
  PROTOCOL,
} from './messages.ts';
export type {
  ClientEvents,
  Frame,
  Hello,
  Request,
  RoomInfo,
  ServerEvents,
  ServerInfo,
  Welcome,
} from './messages.ts';
export { applyPatch, diff } from './patch.ts';
export { seatedOf } from './seating.ts';
