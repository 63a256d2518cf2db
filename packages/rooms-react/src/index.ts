export type { RoomFrameProps } from './room/frame.tsx';
export { Rooms } from './rooms.tsx';
export type { RoomsProps } from './rooms.tsx';
export { useLastRoom } from './entrance/saved-rooms.ts';
