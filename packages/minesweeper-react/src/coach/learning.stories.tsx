import { manualClock, openTestSession } from '@parlour/core/testing';
import { minesweeper, PRESETS, type MinesweeperMove } from '@parlour/minesweeper';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement, type ReactNode } from 'react';
import { fn } from 'storybook/test';
import { Chart } from '../records/chart.tsx';
import { MinesweeperPlay } from '../play/play.tsx';
import { RecordsPage } from '../records/records-page.tsx';
import { SharingPage } from '../sharing/sharing-page.tsx';

export default { title: 'Minesweeper/Learning' } satisfies Meta;

const BOARD = { width: 7, height: 7, mines: 4, noGuess: false, layout: [20, 34, 47, 48] };

function Revealed({ cells }: { cells: number[] }): ReactElement {
  const [session] = useState(() => {
    const opened = openTestSession(minesweeper, { config: BOARD });
    cells.forEach((cell) => void opened.send({ type: 'reveal', cell }));
    return opened;
  });
  return <MinesweeperPlay session={session} />;
}

/** Presses these of the footer's buttons, counted from its start. */
const pressing = (cells: number[], ...places: number[]): StoryObj => ({
  render: () => <Revealed cells={cells} />,
  async play({ canvas, canvasElement, userEvent }) {
    await canvas.findAllByRole(cells.length > 1 ? 'slider' : 'grid');
    const buttons = canvasElement.querySelectorAll('.parlour-ms-footer > button');
    for (const place of places) {
      await userEvent.click(buttons[place] as Element);
    }
  },
});

export const WhereToLook = pressing([0], 0);
export const TheMove = pressing([0], 0, 0);
export const Chances = pressing([0], 1);
export const Blunder = pressing([0, 34], 1);

export const NoFairBoard: StoryObj = {
  render: function Render() {
    const [session] = useState(() => {
      const clock = manualClock();
      const agent = { levels: 0, choose: (): MinesweeperMove => ({ type: 'deal', layout: null }) };
      const config = { ...PRESETS.beginner, noGuess: true };
      const opened = openTestSession(minesweeper, { config, agent, clock });
      void opened.send({ type: 'reveal', cell: 40 });
      clock.tick(1);
      return opened;
    });
    return <MinesweeperPlay session={session} />;
  },
};

const inOptions = (page: ReactNode): StoryObj => ({
  render: () => (
    <div className="parlour-ms">
      <div className="parlour-ms-window parlour-ms-options">
        <div className="parlour-ms-settings">{page}</div>
      </div>
    </div>
  ),
});

export const Records = inOptions(<RecordsPage />);
export const TimesChart = inOptions(<Chart seconds={[61, 48, 55, 40, 52, 43, 37, 45, 31, 36]} />);
export const Sharing = inOptions(<SharingPage given={BOARD} onOpen={fn()} />);
