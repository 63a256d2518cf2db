import { PRESETS } from '@parlour/minesweeper';
import { LocalGame } from '@parlour/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Minesweeper } from './minesweeper.tsx';
import { parts } from './parts.ts';

export default {
  title: 'Minesweeper/Game',
  component: Minesweeper,
  args: { saveKey: null, onFinish: fn() },
} satisfies Meta<typeof Minesweeper>;

type Story = StoryObj<typeof Minesweeper>;

export const Standard: Story = {};
export const Expert: Story = { args: { config: PRESETS.expert, onRefresh: fn() } };
export const NoGuess: Story = { args: { config: { ...PRESETS.intermediate, noGuess: true } } };
export const TooLargeToFit: Story = { args: { config: { width: 60, height: 45, mines: 400 } } };
export const GivenBoard: Story = {
  args: { config: { width: 7, height: 7, layout: [6, 20, 44], start: 0 } },
};
export const RefusedConfig: Story = { args: { config: { width: 5, height: 5, mines: 20 } } };
export const FromALink: Story = {
  render: () => (
    <LocalGame
      parts={parts}
      saveKey={null}
      link={{ config: { width: 7, height: 7, layout: [6, 20, 44] }, onLeave: fn() }}
    />
  ),
};
