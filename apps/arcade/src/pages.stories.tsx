import { memoryPairsEntry } from '@parlour/memory-pairs-react/entry';
import { later } from '@parlour/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Router } from 'wouter';
import { memoryLocation } from 'wouter/memory-location';
import { allGames as games } from './all-games.ts';
import { EmbedSheet } from './embed/embed-sheet.tsx';
import { GameTile } from './lobby/game-tile.tsx';
import { Lobby } from './lobby/lobby.tsx';
import { NotFound } from './not-found.tsx';
import { Settings } from './settings/settings.tsx';
import { Together } from './lobby/together.tsx';

const { hook } = memoryLocation({ static: true });

export default {
  title: 'Arcade/Pages',
  decorators: [
    (Story) => (
      <Router hook={hook}>
        <div className="arcade">
          <Story />
        </div>
      </Router>
    ),
  ],
} satisfies Meta;

export const LobbyPage: StoryObj = { render: () => <Lobby games={games} /> };
export const SettingsPage: StoryObj = { render: () => <Settings /> };
export const NotFoundPage: StoryObj = { render: () => <NotFound /> };

const PairsSheet = later(async () => {
  const { game } = await memoryPairsEntry.load();
  return () => <EmbedSheet game={game} config={{ pairs: 8 }} onClose={() => {}} />;
});

export const PutOnYourSite: StoryObj = {
  render: () => (
    <>
      <GameTile entry={memoryPairsEntry} />
      <PairsSheet />
    </>
  ),
};

export const RoomsOffer: StoryObj<typeof Together> = {
  args: { offer: 'offered' },
  argTypes: { offer: { control: 'radio', options: ['offered', 'no-server', 'offline'] } },
  render: (args) => <Together {...args} />,
};

export const Tile: StoryObj<{ game: string }> = {
  args: { game: 'minesweeper' },
  argTypes: { game: { control: 'radio', options: games.map(({ id }) => id) } },
  render: ({ game }) => (
    <div className="arcade-tiles">
      {games.map((entry) => entry.id === game && <GameTile key={game} entry={entry} />)}
    </div>
  ),
};
