import { ok, type Standing } from '@parlour/core';
import type { GameEntry, GameParts } from '@parlour/react';
import type { ClassResults, Member, Room, RoomSnapshot } from '@parlour/rooms';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { RacePlay } from '../race/race-play.tsx';
import { Results } from '../results/results.tsx';
import { PlainFrame } from '../room/frame.tsx';
import { ClassList } from './class-list.tsx';
import { ClassScreen } from './class-screen.tsx';
import { ClassSettings } from './class-settings.tsx';
import { Door } from './door.tsx';

export default { title: 'Rooms/Classes' } satisfies Meta;

const text = { name: 'Counting', description: '', chips: [] };
const Play: GameParts['Play'] = () => <div className="parlour-table" />;
const games: GameEntry[] = [
  {
    id: 'counting',
    load: () => Promise.reject(new Error('This game is only a tile.')),
    manifest: {
      text: { en: text, de: text },
      Icon: (props) => (
        <svg viewBox="0 0 64 64" {...props}>
          <circle cx="32" cy="32" r="24" fill="#c2410c" />
        </svg>
      ),
      Illustration: () => null,
      players: { min: 1, max: 1 },
      difficulty: 'beginner',
      colours: { accent: '#c2410c', light: '#fff', dark: '#000' },
    },
  },
];

const NAMES = ['Brisk Otter', 'Calm Lynx', 'Jolly Puffin', 'Swift Badger', 'Kind Zebra'];
const pupils: Member[] = NAMES.map((name, at) => ({
  id: name,
  name,
  colour: at,
  connected: at < 4,
}));
const staff = (['teacher', 'projector'] as const).map((role): Member => ({
  id: role,
  name: '',
  colour: 0,
  connected: true,
  role,
}));
const seats = pupils.map(({ id, name, colour }) => ({ member: id, name, colour, computer: null }));
const standings = pupils.map((_, seat): Standing => ({
  ...{
    seat,
    rank: seat + 1,
    points: 5 - seat,
    outOf: 5,
    timeMs: 41_000,
    won: seat === 0,
    beganAt: 3000,
  },
  status: seat === 0 ? 'finished' : 'racing',
}));
const results: ClassResults = {
  children: pupils,
  rounds: [
    {
      game: 'counting',
      attempts: pupils.map(({ id }, at) => ({
        ...{ child: id, points: 2 - (at % 2), outOf: 2, timeMs: 9000, isFinished: true },
        answers: [
          { item: '3', given: '3', right: true, ms: 2100 },
          {
            item: '7',
            ms: 4800,
            ...(at % 2
              ? { given: '2', right: false, slip: 'five-missed' }
              : { given: '7', right: true }),
          },
        ],
      })),
    },
  ],
};

/** A room that stands still, in the lobby or at that match time of a race. */
function roomFor(me: string, now: number | null, isOver = false): Room {
  const seat = NAMES.indexOf(me);
  const shown = me === 'projector' ? standings.slice(0, 3) : standings;
  const snapshot: RoomSnapshot = {
    ...{ me, revision: 0, round: 0, now: now ?? 0, paused: false, waitingFor: [], settings: {} },
    view: now === null ? null : { own: seat < 0 ? null : {}, standings: shown },
    outcome: isOver ? { winners: [0] } : null,
    players: seats,
    seats: seat < 0 ? [] : [seat],
    mayControl: me === 'teacher',
    connection: 'connected',
    closedFor: null,
    server: {
      address: null,
      games: [
        { id: 'counting-race', raceOf: 'counting', seats: { min: 1, max: 60 }, computerLevels: 0 },
      ],
    },
    room: {
      ...{ code: 'KR7PWX', host: 'teacher', locked: false, hasPassword: false, lineUp: [], seats },
      members: [...staff, ...pupils],
      chosen: 'counting-race',
      playing: now === null ? null : 'counting-race',
      trouble: null,
      endsAt: now === null ? null : 183_000,
      tally: seats.map((player, at) => ({
        ...player,
        id: player.member,
        races: 2,
        wins: Number(at < 2),
      })),
      classroom: {
        naming: 'handed-out',
        list: [],
        nicknames: null,
        abacus: {},
        sound: false,
        rounds: 1,
      },
    },
  };
  return {
    ...{ code: 'KR7PWX', token: '', send: fn(), start: fn(), restart: fn(), close: fn() },
    ...{ pause: fn(), resume: fn(), skip: fn(), history: fn() },
    command: async () => ok(null),
    results: async () => ok(results),
    getSnapshot: () => snapshot,
    subscribe: () => () => {},
    matchTime: () => snapshot.now,
  };
}

const link = { url: 'https://example.org/room/KR7PWX', isLocal: false };
const classAs = (room: Room): StoryObj => ({
  render: () => <ClassScreen {...{ room, games, link }} projectorLink={link} Frame={PlainFrame} />,
});
const raceAs = (session: Room): StoryObj => ({ render: () => <RacePlay {...{ session, Play }} /> });

export const TeacherBeforeARound = classAs(roomFor('teacher', null));
export const TeacherDuringARound = classAs(roomFor('teacher', 60_000));
export const ProjectorsLobby = classAs(roomFor('projector', null));
export const ProjectorsTopThree = classAs(roomFor('projector', 60_000, true));
export const PupilWaiting = classAs(roomFor('Calm Lynx', null));
export const RaceCountdown = raceAs(roomFor('Kind Zebra', 500));
export const RaceOver = raceAs(roomFor('Calm Lynx', 60_000, true));

export const PickingAName: StoryObj = {
  render: () => (
    <Door
      code="KR7PWX"
      door={{ naming: 'list', names: NAMES }}
      membership={{ enter: fn(), isBusy: false, refusal: null }}
      onProjector={fn()}
    />
  ),
};
export const AClassList: StoryObj = { render: () => <ClassList saved={NAMES} onSave={fn()} /> };
export const Settings: StoryObj = {
  render: () => <ClassSettings snapshot={roomFor('teacher', null).getSnapshot()} send={fn()} />,
};
export const ResultsByItem: StoryObj = { render: () => <Results {...{ results, games }} /> };
