import { openTestSession } from '@parlour/core/testing';
import {
  bestRoute,
  magicCombat,
  type Enemy,
  type MagicCombatMove,
  type Run as RunState,
} from '@parlour/magic-combat';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useMemo, useState, type ReactElement } from 'react';
import { fn } from 'storybook/test';
import { Challenge } from './challenge/challenge.tsx';
import { Icon } from './icon.tsx';
import { Illustration } from './illustration.tsx';
import type { SheetName } from './play/keys.ts';
import { MagicCombat } from './magic-combat.tsx';
import { MagicCombatPlay } from './play/play.tsx';
import { Creature } from './art/scene.tsx';
import { MagicCombatSetup } from './setup/setup.tsx';
import { runConfig } from './run/config.ts';
import { Finale } from './run/finale.tsx';
import { Help } from './run/help.tsx';
import { Sheet } from './guide/sheet.tsx';

export default { title: 'Magic Combat' } satisfies Meta;

const enemy: Enemy = {
  name: 'The Mire Queen',
  magicType: ['Water', 'Earth'],
  physicality: 'Medium',
  description: 'Half of her is river and half is bank, and the two have never agreed.',
  lives: 2,
  powerBonus: 0,
  magicConfig: {
    givesWeakness: [true, true],
    givesBonus: [true, false],
    weaknessesCompound: true,
    strengthsCompound: false,
  },
};

export const Game: StoryObj<typeof MagicCombat> = {
  args: { saveKey: null, config: {}, onFinish: fn() },
  render: (args) => <MagicCombat {...args} />,
};

export const Setup: StoryObj = {
  render: () => (
    <MagicCombatSetup
      config={openTestSession(magicCombat).config()}
      players={[]}
      onConfigChange={fn()}
      onStart={fn()}
      onBack={fn()}
    />
  ),
};

function Played({ moves }: { moves: MagicCombatMove[] }): ReactElement {
  const session = useMemo(() => {
    const opened = openTestSession(magicCombat, { config: { enemy, energy: 2 } });
    moves.forEach((move) => void opened.send(move));
    return opened;
  }, [moves]);
  return <MagicCombatPlay session={session} onSetup={fn()} />;
}

const after = (...moves: MagicCombatMove[]): StoryObj => ({
  render: () => <Played moves={moves} />,
});

const trees = { type: 'attack', element: 'Trees', strength: 'Light' } as const;

export const Wounded = after({ ...trees, strength: 'Medium' });
export const Victory = after(trees, trees);
export const Defeat = after({ ...trees, element: 'Fire' });

export const Run: StoryObj = {
  render: () => <MagicCombat saveKey={null} config={{ run: 'story' }} />,
};

export const RunSetup: StoryObj = {
  render: () => (
    <MagicCombatSetup
      config={runConfig(true)}
      players={[]}
      onConfigChange={fn()}
      onStart={fn()}
      onPlayBeside={fn()}
    />
  ),
};

function Ended({ isWon }: { isWon: boolean }): ReactElement {
  const session = useMemo(() => openTestSession(magicCombat, { config: { run: 'story' } }), []);
  const { path, par, ...run } = session.getSnapshot().view.run as RunState;
  const route = (bestRoute(path) ?? []).slice(0, isWon ? undefined : 2);
  return (
    <Finale
      session={session}
      run={{ ...run, path, par, route, result: isWon ? 'victory' : 'defeat' }}
      ended={{ seed: run.seed, energy: isWon ? par : 0, par }}
      lastEnemy={enemy}
      ways={[{ label: 'New run', take: fn() }]}
    />
  );
}

export const RunWon: StoryObj = { render: () => <Ended isWon /> };
export const RunLost: StoryObj = { render: () => <Ended isWon={false} /> };

export const RunHelp: StoryObj = {
  render: () => (
    <div className="parlour-combat">
      <Help onClose={fn()} />
    </div>
  ),
};

const sheet = (name: SheetName): StoryObj => ({
  render: () => (
    <div className="parlour-combat">
      <Sheet {...{ name, enemy }} description={enemy.description} shortcuts onClose={fn()} />
    </div>
  ),
});

export const MagicCircle = sheet('circle');
export const MatchupGuide = sheet('guide');
export const EnemyDossier = sheet('dossier');
export const Keys = sheet('keys');

function Slide(props: { isFighting: boolean }): ReactElement {
  const [isFighting, setFighting] = useState(props.isFighting);
  return (
    <div style={{ position: 'relative', height: 'min(100svh, 46rem)', background: '#000' }}>
      <Creature enemy={enemy} width="100%" height="60%" />
      <Challenge
        {...{ enemy, isFighting }}
        enemyId="queen"
        saveKey={null}
        onFightingChange={setFighting}
      />
    </div>
  );
}

export const InABook: StoryObj = { render: () => <Slide isFighting={false} /> };
export const FightingInABook: StoryObj = { render: () => <Slide isFighting /> };

export const Artwork: StoryObj = {
  render: () => (
    <div>
      <Icon width="64" aria-hidden /> <Illustration width="320" aria-hidden />
    </div>
  ),
};
