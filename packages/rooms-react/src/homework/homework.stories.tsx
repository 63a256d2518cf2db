import { refuse } from '@parlour/core';
import type { GameParts } from '@parlour/react';
import type { SavedChild } from '@parlour/rooms/homework';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Homework, HomeworkResults, TeacherDesk } from '../school.ts';
import { Rounds } from './rounds.tsx';
import { SetHomeworkForm } from './set-homework.tsx';
import { Who } from './who.tsx';

export default { title: 'Rooms/Homework' } satisfies Meta;

/** No address, so that a story asks no server. */
const school = { url: '', games: [] };
const child: SavedChild = {
  ...{ url: '', id: 'id', token: 'token', name: 'Mia', forgetAt: 0 },
  seeds: ['one', 'two'],
  rounds: [{}, { record: {} }],
};

export const TeachersDesk: StoryObj = {
  render: () => <TeacherDesk {...school} onClass={fn()} onHomework={fn()} />,
};
export const SettingIt: StoryObj = {
  render: () => <SetHomeworkForm server={school} games={[]} onSet={fn()} onBack={fn()} />,
};
export const OnASharedTablet: StoryObj = {
  render: () => <Who known={[child]} begin={async () => refuse('unreachable')} onChild={fn()} />,
};
export const DoneWhileOffline: StoryObj = {
  render: () => (
    <Rounds
      homework={{ id: 'id', game: '', config: {}, rounds: 2, dueAt: 0, abacus: {} }}
      parts={{} as GameParts}
      child={child}
      device={{ begin: fn(), finish: fn(), send: fn() }}
      onOtherChild={fn()}
    />
  ),
};
export const ChildWithoutAServer: StoryObj = { render: () => <Homework {...school} id="id" /> };
export const ResultsWithoutAServer: StoryObj = {
  render: () => (
    <HomeworkResults {...school} secret="secret" linkTo={String} resultsLinkTo={String} />
  ),
};
