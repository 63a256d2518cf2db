import { unnamedPlayers, type Player } from '@parlour/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useArgs } from 'storybook/preview-api';
import { fn } from 'storybook/test';
import { BestNote } from './best-note.tsx';
import { CardGrid, FlipCard } from './cards.tsx';
import { Confetti } from './confetti.tsx';
import { CopyLink } from '../controls/copy-link.tsx';
import { NumberPad } from './number-pad.tsx';
import { PlayerList } from './player-list.tsx';
import { PlayerBadge } from './players.tsx';

export default { title: 'Shared/Table' } satisfies Meta;

const players: Player[] = [
  { name: 'Ada', colour: 0, computer: null },
  { name: '', colour: 1, computer: 2 },
];

export const Players: StoryObj<typeof PlayerList> = {
  args: { players, seats: { min: 1, max: 4 }, computers: ['Computer: gentle', 'Computer: sharp'] },
  render: function Render(args) {
    const [, update] = useArgs();
    return <PlayerList {...args} onChange={(next) => update({ players: next })} />;
  },
};

export const Badges: StoryObj<{ players: Player[] }> = {
  args: { players: unnamedPlayers(8) },
  render: (args) => (
    <p style={{ display: 'flex', gap: 8 }}>
      {args.players.map((_, seat) => (
        <PlayerBadge key={seat} players={args.players} seat={seat} />
      ))}
    </p>
  ),
};

export const Link: StoryObj<typeof CopyLink> = {
  args: { label: 'Link to these settings', url: 'https://example.org/arcade/memory-pairs' },
  render: (args) => <CopyLink {...args} />,
};

export const Cards: StoryObj<{ faceUp: number; celebrate: boolean }> = {
  args: { faceUp: 2, celebrate: true },
  render: ({ faceUp, celebrate }) => (
    <div className="parlour-table">
      <CardGrid
        label="Cards"
        columns={{ tall: 2, wide: 3, low: 6 }}
        largest={{ width: 140, height: 180 }}
      >
        {[1, 2, 3, 4, 5, 6].map((card) => (
          <div key={card} className="parlour-card">
            <FlipCard back={null} face={card <= faceUp ? <b>{card}</b> : null} />
          </div>
        ))}
      </CardGrid>
      {celebrate && <Confetti />}
    </div>
  ),
};

export const Pad: StoryObj<typeof NumberPad> = {
  args: {
    labels: { pad: 'Number pad', erase: 'Delete', enter: 'Enter' },
    onDigit: fn(),
    onErase: fn(),
    onEnter: fn(),
  },
  render: (args) => <NumberPad {...args} />,
};

export const Best: StoryObj<typeof BestNote> = {
  args: { children: 'Personal best: 8 moves in 0:41' },
  render: (args) => (
    <div className="parlour-table">
      <BestNote {...args} />
    </div>
  ),
};
