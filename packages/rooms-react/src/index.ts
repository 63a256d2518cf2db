export type { RoomFrameProps } from './frame.tsx';
export { Rooms } from './rooms.tsx';
export type { RoomsProps } from './rooms.tsx';
