// What the client and the server share.
export { LONGEST_CLASS_LIST, NAMINGS } from './class/types.ts';
export type {
  Attempt,
  ClassDoor,
  ClassResults,
  ClassSettings,
  RoundResults,
} from './class/types.ts';
export { HOMEWORK_LIMITS } from './homework/types.ts';
export type { Homework, HomeworkPlace, HomeworkTerms } from './homework/types.ts';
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
  Question,
  Request,
  RoomInfo,
  ServerEvents,
  ServerInfo,
  TallyRow,
  Welcome,
} from './messages.ts';
export { applyPatch, diff } from './patch.ts';
export { seatedOf } from './seating.ts';
