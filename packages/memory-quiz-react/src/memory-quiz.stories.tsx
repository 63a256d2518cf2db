import { unnamedPlayers } from '@parlour/core';
import { openTestSession } from '@parlour/core/testing';
import { memoryQuiz, type MemoryQuizConfig } from '@parlour/memory-quiz';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useMemo, type ReactElement } from 'react';
import { fn } from 'storybook/test';
import { MemoryQuiz } from './memory-quiz.tsx';
import { Pad } from './play/pad.tsx';
import { MemoryQuizPlay } from './play/play.tsx';
import type { MemoryQuizPlayProps } from './play/session.ts';

export default { title: 'Memory Lightning' } satisfies Meta;

export const Game: StoryObj<typeof MemoryQuiz> = {
  args: { saveKey: null, config: {}, onFinish: fn() },
  render: (args) => <MemoryQuiz {...args} />,
};

interface Scene {
  config: Partial<MemoryQuizConfig>;
  players: number;
  flashed: number;
  right: number;
  wrong: number;
  /** Wrong guesses that are one away from a number on show. */
  near?: number;
  last?: 'pause' | 'stop';
}

function sessionFor({
  config,
  players,
  flashed,
  right,
  wrong,
  near = 0,
  last,
}: Scene): MemoryQuizPlayProps['session'] {
  const session = openTestSession(memoryQuiz, { config, players: unnamedPlayers(players) });
  const seen = Array.from({ length: flashed }, () => {
    void session.skip();
    return session.getSnapshot().view.showing ?? 0;
  });
  const misread = seen.slice(right, right + near).map((number) => number + 1);
  [...seen.slice(0, right), ...misread, ...Array<number>(wrong).fill(1000)].forEach(
    (number, turn) => {
      void session.send({ type: 'guess', number }, turn % players);
    },
  );
  if (last) {
    void (last === 'pause' ? session.pause() : session.send({ type: 'stop' }, 1));
  }
  return session;
}

function Played(scene: Scene): ReactElement {
  return <MemoryQuizPlay session={useMemo(() => sessionFor(scene), [scene])} onSetup={fn()} />;
}

const scene = (args: Partial<Scene>): StoryObj<Scene> => ({
  args: { config: {}, players: 1, flashed: 16, right: 0, wrong: 0, ...args },
  render: (props) => <Played {...props} />,
});

const contest = { count: 15, difficulty: 'expert', mode: 'competitive' } as const;

export const Countdown = scene({ flashed: 0 });
export const Flashing = scene({ flashed: 2, config: { difficulty: 'hard' } });
export const Paused = scene({ flashed: 2, last: 'pause' });
export const Recall = scene({ right: 2, wrong: 1 });
export const RecallForEight = scene({ config: contest, players: 8, right: 9, wrong: 3 });
export const LastCall = scene({ players: 2, right: 2, last: 'stop' });
export const AllFound = scene({ right: 5 });
export const TypedBesideMissed = scene({ right: 2, near: 2, wrong: 7 });
export const TeamResultsWithMisses = scene({ players: 3, right: 3, wrong: 7 });
export const ContestResults = scene({ config: contest, players: 4, right: 9, wrong: 88 });

export const NumberPad: StoryObj<typeof Pad> = {
  args: { typist: { allowsShort: true, digit: fn(), erase: fn(), enter: fn(), clear: fn() } },
  render: (args) => <Pad {...args} />,
};
