import { memoryPairs } from '@parlour/memory-pairs';
import { Button, useLocalGame, useSnapshot } from '@parlour/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useRef, useState } from 'react';
import {
  MemoryPairs,
  type GameHandle,
  type GameStorage,
  type MemoryPairsConfig,
  type MemoryPairsMove,
  type MemoryPairsView,
} from './index.ts';

export default {
  title: 'On your site',
  tags: ['autodocs'],
  parameters: {
    docs: { codePanel: true, source: { type: 'code' }, canvas: { sourceState: 'shown' } },
  },
} satisfies Meta;

/** It begins at once, with the same deal for everyone, and has no way to the settings. */
export const LockedExercise: StoryObj = {
  render: () => (
    <MemoryPairs
      locked
      config={{ pairs: 6 }}
      players={[{ name: 'Ada' }, { computer: 1 }]}
      seed="week 12"
      saveKey={null}
    />
  ),
};

/** The page hears of each move and of the end, and commands the game through its `ref`. */
export const Leaderboard: StoryObj = {
  render: function Page() {
    const game = useRef<GameHandle<MemoryPairsConfig, MemoryPairsMove, MemoryPairsView>>(null);
    const [news, setNews] = useState('No card has been turned.');
    return (
      <>
        <p>
          <Button onClick={() => void game.current?.restart()}>Begin again</Button> {news}
        </p>
        <MemoryPairs
          ref={game}
          locked
          config={{ pairs: 6 }}
          saveKey={null}
          onMove={({ move }) => setNews(`Card ${move.card + 1} was turned.`)}
          onFinish={(_outcome, _view, { scores, durationMs }) =>
            setNews(`${scores[0]?.points} points in ${Math.round(durationMs / 1000)} seconds.`)
          }
        />
      </>
    );
  },
};

/** `useLocalGame` runs the match, and the page draws it. */
export const YourOwnScreens: StoryObj = {
  render: function PlainPairs() {
    const session = useLocalGame(memoryPairs, { config: { pairs: 6 }, saveKey: null });
    const { view } = useSnapshot(session);
    return (
      <p>
        {view.cards.map(({ face }, card) => (
          <Button key={card} onClick={() => void session.send({ type: 'flip', card })}>
            {face ? face.value : '?'}
          </Button>
        ))}
      </p>
    );
  },
};

/** A slow server, here a map. The game that mounts next resumes from it. */
export const YourOwnStorage: StoryObj = {
  render: function Page() {
    const [visit, setVisit] = useState(0);
    const [storage] = useState((): GameStorage => {
      const saves = new Map<string, string>();
      const slowly = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 400));
      return {
        getItem: (key) => slowly().then(() => saves.get(key)),
        setItem: (key, value) => slowly().then(() => saves.set(key, value)),
        removeItem: (key) => slowly().then(() => saves.delete(key)),
      };
    });
    return (
      <>
        <Button onClick={() => setVisit(visit + 1)}>Visit again</Button>
        <MemoryPairs key={visit} locked config={{ pairs: 6 }} storage={storage} />
      </>
    );
  },
};

/** No guide, no link and no personal bests. */
export const FewerFeatures: StoryObj = {
  render: () => (
    <MemoryPairs features={{ guide: false, sharing: false, records: false }} saveKey={null} />
  ),
};

/** English stands in for the keys that are left out. */
export const AnotherLanguage: StoryObj = {
  render: () => (
    <MemoryPairs
      locale="fr"
      messages={{ fr: { start: 'Jouer', heading: 'Trouve les cartes qui vont ensemble' } }}
      saveKey={null}
    />
  ),
};

export const YourOwnParts: StoryObj = {
  render: () => (
    <MemoryPairs
      locked
      config={{ pairs: 6 }}
      saveKey={null}
      components={{
        CardBack: ({ place }) => <b>{place + 1}</b>,
        CardFace: ({ face }) => <i style={{ fontSize: '40cqw' }}>{face.value}</i>,
        Results: ({ result, session }) => (
          <Button onClick={() => void session.restart()}>
            {result.scores[0]?.points} pairs. Again?
          </Button>
        ),
      }}
    />
  ),
};

export const YourColours: StoryObj = {
  render: () => (
    <MemoryPairs
      locked
      config={{ pairs: 6 }}
      saveKey={null}
      style={{
        '--parlour-accent': 'light-dark(#0f766e, #5eead4)',
        '--parlour-on-accent': 'light-dark(#ffffff, #042f2e)',
        '--parlour-paper': 'light-dark(#f0fdfa, #06211f)',
      }}
    />
  ),
};

export const BadProp: StoryObj = {
  render: () => <MemoryPairs players={[{ name: 'Ada' }, { computer: 12 }]} />,
};
