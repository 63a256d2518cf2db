import { AbacusSettingsProvider } from '@parlour/abacus-react';
import { unnamedPlayers } from '@parlour/core';
import { openTestSession, unwrap } from '@parlour/core/testing';
import {
  applyMove,
  armyOf,
  importGame,
  legalMoves,
  restartFor,
  rithmomachia,
  startingView,
} from '@parlour/rithmomachia';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useMemo, useState, type ReactElement } from 'react';
import { fn } from 'storybook/test';
import { RithmomachiaBoard, type RithmomachiaBoardProps } from './board/explained-board.tsx';
import { ImportButton } from './setup/import-button.tsx';
import { LevelsBeaten } from './levels/levels-beaten.tsx';
import { GameMenu } from './menu/menu.tsx';
import { PieceRenderer } from './board/piece.tsx';
import { RithmomachiaPlay } from './play/play.tsx';
import { PlayingGuideModal } from './guide/playing-guide-modal.tsx';
import { Rithmomachia } from './rithmomachia.tsx';
import type { PageSession } from './session.ts';

export default { title: 'Rithmomachia' } satisfies Meta;

export const Setup: StoryObj<typeof Rithmomachia> = {
  args: { saveKey: null, config: {}, onFinish: fn() },
  render: (args) => <Rithmomachia {...args} />,
};

function sessionFor(record: string): PageSession {
  const session = openTestSession(rithmomachia, { players: unnamedPlayers(2) });
  const { config, moves } = restartFor(unwrap(importGame(record)), session.config());
  void session.restart(config, undefined, moves);
  return session;
}

interface Scene {
  record: string;
  beads: boolean;
}

function Played({ record, beads }: Scene): ReactElement {
  const session = useMemo(() => sessionFor(record), [record]);
  return (
    <AbacusSettingsProvider settings={{ nativeAbacusNumbers: beads }}>
      <RithmomachiaPlay session={session} onSetup={fn()} />
    </AbacusSettingsProvider>
  );
}

const scene = (record: string, beads = false): StoryObj<Scene> => ({
  args: { record, beads },
  render: (args) => <Played {...args} />,
});

export const FirstCaptures = scene('N2xC2 C1xC2 N7xC7');
export const ClassicalWithBeads = scene('[rules "classical"] M3-L3 D6-E6', true);
export const WonByHarmony = scene(
  '[whitePieces "G3=C4 G4=C6 J2=C8"] [blackPieces "E6=C7"] J2-G5 E6-F5',
);

export const DrawOnOffer: StoryObj = {
  render() {
    const session = sessionFor('N2xC2 C1xC2');
    void session.send({ type: 'offer-draw' });
    return <RithmomachiaPlay session={session} />;
  },
};

export const Menu: StoryObj = {
  render: () => (
    <div className="parlour-rith" style={{ height: 1 }}>
      <GameMenu
        session={sessionFor('N2xC2')}
        news="Black to move."
        onSetup={fn()}
        report={fn()}
        onClose={fn()}
      />
    </div>
  ),
};

const puzzleOf = (puzzle: string): StoryObj<typeof Rithmomachia> => ({
  args: { saveKey: null, config: { puzzle } },
  render: (args) => <Rithmomachia {...args} />,
});

export const PuzzleTakeTheMost = puzzleOf('2027-01-02');
export const PuzzleMakeAHarmony = puzzleOf('2027-01-03');
export const PuzzleStopOne = puzzleOf('2027-01-04');

export const Levels: StoryObj<typeof LevelsBeaten> = {
  args: {
    levels: [
      { rules: 'modern', level: 1, length: 'full' },
      { rules: 'modern', level: 2, length: 'ten-minutes' },
    ],
  },
  render: (args) => (
    <div className="parlour-rith" style={{ maxWidth: 400 }}>
      <LevelsBeaten {...args} />
    </div>
  ),
};

export const Import: StoryObj = {
  render: () => (
    <div className="parlour-rith">
      <ImportButton config={unwrap(rithmomachia.parseConfig({}))} onStartFrom={fn()} />
    </div>
  ),
};

const position = { white: 'K4=T9 L2=C16 I6=C8 H2=P', black: 'F4=C25 G3=T12 E6=S28' };

function PlayedBoard(props: Partial<RithmomachiaBoardProps>): ReactElement {
  const [view, setView] = useState(() =>
    startingView(unwrap(rithmomachia.parseConfig({ position }))),
  );
  return (
    <div style={{ maxWidth: 480 }}>
      <RithmomachiaBoard
        {...props}
        view={view}
        moves={legalMoves(view)}
        onMove={(move) => setView(unwrap(applyMove(view, move)))}
      />
    </div>
  );
}

export const Board: StoryObj<typeof PlayedBoard> = {
  args: { area: 'E1:L8', upright: false, flipped: false, useNativeAbacusNumbers: false },
  render: (args) => <PlayedBoard {...args} />,
};

export const Pieces: StoryObj<typeof PieceRenderer> = {
  args: { rules: 'modern', useNativeAbacusNumbers: false },
  argTypes: { rules: { control: 'radio', options: ['modern', 'classical'] } },
  render: ({ rules = 'modern', ...args }) => (
    <div
      className="parlour-rith"
      style={{ display: 'grid', grid: 'auto / repeat(8, 56px)', gap: 6 }}
    >
      {[...armyOf(rules, 'white'), ...armyOf(rules, 'black')].map((piece) => (
        <PieceRenderer key={piece.id} {...args} {...{ piece, rules }} />
      ))}
    </div>
  ),
};

export const Guide: StoryObj<typeof PlayingGuideModal> = {
  args: { isOpen: true, standalone: true, config: { rules: 'modern' }, onClose: fn() },
  render: (args) => (
    <div style={{ height: 1 }}>
      <PlayingGuideModal {...args} />
    </div>
  ),
};
