import type { GameEntry } from '@parlour/react';
import type { Room, RoomInfo, RoomSnapshot } from '@parlour/rooms';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Entrance } from './entrance/entrance.tsx';
import { PlainFrame } from './room/frame.tsx';
import { RoomScreen } from './room/room-screen.tsx';
import { Lobby } from './lobby/lobby.tsx';
import { MatchBanners } from './banners/match-banners.tsx';
import { MatchNews } from './banners/match-news.tsx';
import { Standstill } from './banners/standstill.tsx';
import { Rooms } from './rooms.tsx';

export default { title: 'Rooms' } satisfies Meta;

const text = { name: 'Noughts', description: '', chips: [] };
const games: GameEntry[] = [
  {
    id: 'noughts',
    load: () => Promise.reject(new Error('This game is only a tile.')),
    manifest: {
      text: { en: text, de: text },
      Icon: (props) => (
        <svg viewBox="0 0 64 64" {...props}>
          <circle cx="32" cy="32" r="20" fill="none" stroke="#c2410c" strokeWidth="9" />
        </svg>
      ),
      Illustration: () => null,
      players: { min: 2, max: 2 },
      difficulty: 'beginner',
      colours: { accent: '#c2410c', light: '#fff', dark: '#000' },
    },
  },
];

const members = ['Ada', 'Ben', 'Cleo'].map((name, colour) => ({
  id: name,
  name,
  colour,
  connected: name !== 'Ben',
}));
const lineUp = members.map(({ id, name, colour }) => ({
  id,
  name,
  colour,
  member: id,
  computer: null,
  isGuest: false,
}));

const snapshotFor = (me: string, isPlaying: boolean): RoomSnapshot => ({
  view: null,
  revision: 0,
  round: 0,
  outcome: null,
  waitingFor: [],
  players: [],
  seats: [],
  now: 0,
  paused: false,
  mayControl: me === 'Ada',
  me,
  settings: {},
  connection: 'connected',
  closedFor: null,
  server: {
    games: [{ id: 'noughts', seats: { min: 2, max: 2 }, computerLevels: 2 }],
    address: null,
  },
  room: {
    code: 'KR7PWX',
    members,
    lineUp,
    host: 'Ada',
    locked: false,
    hasPassword: true,
    chosen: 'noughts',
    playing: isPlaying ? 'noughts' : null,
    seats: isPlaying ? lineUp.slice(0, 2) : [],
    trouble: null,
    removed: [{ id: 'Dan', name: 'Dan' }],
  },
});

export const OpenOrJoin: StoryObj<typeof Rooms> = {
  args: { url: globalThis.location.origin, code: null },
  render: (args) => <Rooms {...args} games={games} />,
};

export const JoinByLink: StoryObj<{ refusal: string; isReturning: boolean }> = {
  args: { refusal: 'wrong-password', isReturning: false },
  argTypes: {
    refusal: {
      control: 'select',
      options: ['wrong-password', 'room-locked', 'no-such-room', 'unreachable'],
    },
  },
  render: (args) => (
    <Entrance
      code="KR7PWX"
      membership={{ ...args, name: 'Ben', isBusy: false, enter: fn() }}
      lastRoom={null}
      onCodeChange={fn()}
    />
  ),
};

const lobby = (args: { me: string; isPlaying: boolean }): StoryObj<typeof args> => ({
  args,
  render: ({ me, isPlaying }) => (
    <Lobby
      snapshot={snapshotFor(me, isPlaying)}
      games={games}
      link={{ url: 'https://example.org/room/KR7PWX', isLocal: false }}
      send={fn()}
      onSetup={fn()}
      onBack={isPlaying ? fn() : undefined}
    />
  ),
});

export const HostsLobby = lobby({ me: 'Ada', isPlaying: false });
export const GuestsLobby = lobby({ me: 'Cleo', isPlaying: false });
export const SeatToFill = lobby({ me: 'Ada', isPlaying: true });

type Viewer = StoryObj<{ me: string }>;

const banners = (me: string, own: Partial<RoomSnapshot>, room: Partial<RoomInfo>): Viewer => ({
  args: { me },
  argTypes: { me: { control: 'radio', options: ['Ada', 'Cleo'] } },
  render(args) {
    const playing = snapshotFor(args.me, true);
    const snapshot = { ...playing, view: {}, ...own, room: { ...playing.room, ...room } };
    return (
      <>
        <MatchBanners snapshot={snapshot} send={fn()} onRematch={fn()} />
        <MatchNews snapshot={snapshot} />
        <Standstill snapshot={snapshot} isGameShown />
      </>
    );
  },
});

const OVER = { outcome: { winners: [0] } };
export const AskForARematch = banners('Cleo', OVER, { rematchRequests: [] });
export const RematchAsked = banners('Ada', OVER, { rematchRequests: ['Cleo'] });
export const SeatToGiveBack = banners(
  'Ada',
  {},
  { seats: [{ name: '', colour: 2, computer: 1, member: null, givenFrom: 'Cleo' }] },
);
export const Paused = banners('Cleo', { paused: true }, {});
export const Stalled = banners('Cleo', { stalledFor: 'no-answer' }, {});

const lost: RoomSnapshot = { ...snapshotFor('Cleo', false), connection: 'reconnecting' };
const cutOff: Partial<Room> = {
  getSnapshot: () => lost,
  subscribe: () => () => {},
  command: () => Promise.resolve({ ok: false, reason: 'no-answer' }),
};

export const Reconnecting: StoryObj = {
  render: () => <RoomScreen room={cutOff as Room} games={games} link={null} Frame={PlainFrame} />,
};
