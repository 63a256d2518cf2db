import { ok, unnamedPlayers } from '@parlour/core';
import { openTestSession } from '@parlour/core/testing';
import { minesweeper, PRESETS, type MinesweeperMove } from '@parlour/minesweeper';
import { boardCode } from '@parlour/minesweeper/sharing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useState, type ReactElement } from 'react';
import { useArgs } from 'storybook/preview-api';
import { fn } from 'storybook/test';
import { MinesweeperBoard } from './board/board.tsx';
import { Led } from './play/led.tsx';
import { ReplayWindow } from './replay/replay-window.tsx';
import { ShareWindow } from './sharing/share-window.tsx';
import { Options } from './setup/options.tsx';
import { MinesweeperPlay } from './play/play.tsx';
import type { MinesweeperSession } from './session.ts';
import { Smiley } from './play/smiley.tsx';

export default { title: 'Minesweeper/Parts' } satisfies Meta;

const reveal = (cell: number): MinesweeperMove => ({ type: 'reveal', cell });
const flag = (cell: number): MinesweeperMove => ({ type: 'flag', cell });
const BOARD = { width: 7, height: 7, layout: [20, 34, 47, 48] };
const OPENING = [reveal(0), flag(20), flag(27)];

function sessionAfter(moves: MinesweeperMove[]): MinesweeperSession {
  const session = openTestSession(minesweeper, { config: BOARD });
  moves.forEach((move) => void session.send(move));
  return session;
}

/** `live` moves are made on the screen, so their effects show. */
function Played(props: { before: MinesweeperMove[]; live?: MinesweeperMove[] }): ReactElement {
  const [session] = useState(() => sessionAfter(props.before));
  useEffect(() => props.live?.forEach((move) => void session.send(move)), [session, props.live]);
  return <MinesweeperPlay session={session} onSetup={fn()} onRefresh={fn()} />;
}

const played = (args: Parameters<typeof Played>[0]): StoryObj<typeof Played> => ({
  args,
  render: (props) => <Played {...props} />,
});

export const Idle = played({ before: [] });
export const Playing = played({ before: OPENING });
export const WonWithFireworks = played({ before: [reveal(0)], live: [reveal(27), reveal(41)] });
export const Lost = played({ before: OPENING, live: [reveal(34)] });
export const Review = played({ before: [...OPENING, reveal(34)] });

export const QuestionMark = played({
  before: [...OPENING, { type: 'flag', cell: 27, question: true }],
});

export const Panning: StoryObj = {
  render: function Render() {
    const config = { width: 60, height: 60, mines: 400 };
    const [session] = useState(() => openTestSession(minesweeper, { config }));
    return <MinesweeperPlay session={session} />;
  },
};

export const Replay: StoryObj<typeof ReplayWindow> = {
  args: {
    replay: ok({ board: boardCode(BOARD), moves: 'r0+0 f20+900 r27+1200 r41+700' }),
    onClose: fn(),
  },
  render: (args) => (
    <div className="parlour-ms" style={{ height: 64 }}>
      <ReplayWindow {...args} />
    </div>
  ),
};

export const Share: StoryObj<typeof ShareWindow> = {
  args: {
    view: { ...sessionAfter([0, 27, 41].map(reveal)).getSnapshot().view, endedAt: 12_345 },
    onClose: fn(),
  },
  render: (args) => (
    <div className="parlour-ms" style={{ height: 64 }}>
      <ShareWindow {...args} />
    </div>
  ),
};

export const Board: StoryObj<typeof MinesweeperBoard> = {
  args: {
    view: sessionAfter(OPENING).getSnapshot().view,
    cellSize: 40,
    turned: false,
    onMove: fn(),
  },
  render: (args) => <MinesweeperBoard {...args} />,
};

export const OptionsScreen: StoryObj<typeof Options> = {
  args: {
    config: { ...PRESETS.standard, noGuess: false },
    players: unnamedPlayers(1),
    onStart: fn(),
    onBack: fn(),
  },
  render: function Render(args) {
    const [, update] = useArgs();
    return <Options {...args} onConfigChange={(config) => update({ config })} />;
  },
};

export const CounterAndFaces: StoryObj<typeof Led> = {
  args: { value: -7, label: 'Mines left' },
  render: (args) => (
    <div className="parlour-ms" style={{ gap: 16, height: 64 }}>
      <Led {...args} />
      <Smiley status="playing" />
      <Smiley status="won" />
      <Smiley status="lost" />
    </div>
  ),
};
