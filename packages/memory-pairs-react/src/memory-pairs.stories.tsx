import { unnamedPlayers } from '@parlour/core';
import { openTestSession } from '@parlour/core/testing';
import { memoryPairs, type CardView, type MemoryPairsConfig } from '@parlour/memory-pairs';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useMemo, type ReactElement } from 'react';
import { fn } from 'storybook/test';
import { PairsCard } from './board/card.tsx';
import { MemoryPairs } from './memory-pairs.tsx';
import { MemoryPairsPlay } from './play/play.tsx';
import type { MemoryPairsPlayProps } from './play/session.ts';
import { Streak } from './play/streak.tsx';

export default { title: 'Memory Pairs' } satisfies Meta;

export const Game: StoryObj<typeof MemoryPairs> = {
  args: { saveKey: null, config: {}, onFinish: fn() },
  render: (args) => <MemoryPairs {...args} />,
};

interface Scene {
  config: Partial<MemoryPairsConfig>;
  players: number;
  /** Each card is tried against each later one, until this many flips are made. */
  flips: number;
  paused: boolean;
}

function sessionFor({ config, players, flips, paused }: Scene): MemoryPairsPlayProps['session'] {
  const session = openTestSession(memoryPairs, { config, players: unnamedPlayers(players) });
  let tried = 0;
  for (let flip = 0; flip < flips && !session.getSnapshot().outcome; flip += 1) {
    if (session.getSnapshot().view.open.length === 2) {
      void session.skip();
    }
    const { cards, last } = session.getSnapshot().view;
    const left = [...cards.keys()].filter((place) => cards[place]?.takenBy === null);
    tried = flip % 2 === 1 ? (last?.type === 'match' ? 1 : tried + 1) : tried;
    void session.send({ type: 'flip', card: left[flip % 2 === 0 ? 0 : tried] ?? 0 });
  }
  if (paused) {
    void session.pause();
  }
  return session;
}

function Played(scene: Scene): ReactElement {
  return <MemoryPairsPlay session={useMemo(() => sessionFor(scene), [scene])} onSetup={fn()} />;
}

const scene = (args: Partial<Scene>): StoryObj<Scene> => ({
  args: { config: {}, players: 1, flips: 0, paused: false, ...args },
  render: (props) => <Played {...props} />,
});

export const FirstFlip = scene({ flips: 1 });
export const FifteenPairs = scene({ config: { pairs: 15 }, flips: 120, players: 4 });
export const TwoPlayerComplements = scene({
  config: { deck: 'complement-pairs', pairs: 8 },
  players: 2,
  flips: 30,
});
export const Paused = scene({ players: 2, paused: true });
export const SoloResults = scene({ flips: 500 });
export const SharedResults = scene({ flips: 500, players: 3 });

const abacus: CardView = { kind: 'abacus', face: { value: 384, target: null }, takenBy: null };

export const CardStates: StoryObj = {
  render: () => (
    <div className="parlour-pairs" style={{ display: 'flex', flexWrap: 'wrap', gap: 16 }}>
      {[
        { card: { ...abacus, face: null } },
        { card: { ...abacus, face: null, kind: 'numeral' as const } },
        { card: { ...abacus, face: null, kind: 'complement' as const } },
        { card: { ...abacus, face: null }, dimmed: true },
        { card: abacus },
        { card: abacus, missed: true },
        { card: { ...abacus, kind: 'numeral' as const, takenBy: 1 } },
        {
          card: { ...abacus, kind: 'complement' as const, face: { value: 3, target: 5 as const } },
        },
        {
          card: { ...abacus, kind: 'complement' as const, face: { value: 7, target: 10 as const } },
        },
      ].map((props, place) => (
        <PairsCard key={place} {...props} place={place} players={unnamedPlayers(2)} />
      ))}
    </div>
  ),
};

export const Celebration: StoryObj<typeof Streak> = {
  args: { count: 5 },
  render: ({ count }) => (
    <div className="parlour-table parlour-pairs">
      <Streak key={count} count={count} />
    </div>
  ),
};
