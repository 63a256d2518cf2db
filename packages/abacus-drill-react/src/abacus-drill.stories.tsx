import { abacusDrill, type AbacusDrillConfig } from '@parlour/abacus-drill';
import { openTestSession } from '@parlour/core/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { fn } from 'storybook/test';
import { AbacusDrill } from './abacus-drill.tsx';
import { BigAbacus } from './big-abacus/big-abacus.tsx';
import { AbacusDrillPlay } from './play/play.tsx';
import type { DrillProps } from './play/session.ts';

export default { title: 'Abacus Drill' } satisfies Meta;

export const Game: StoryObj<typeof AbacusDrill> = {
  args: { saveKey: null, config: {}, onFinish: fn() },
  render: (args) => <AbacusDrill {...args} />,
};

/** Answers one question for each error, off by that much. `null` stays on the demonstration. */
function sessionAfter(
  config: Partial<AbacusDrillConfig>,
  errors: number[] | null,
): DrillProps['session'] {
  const session = openTestSession(abacusDrill, { config });
  if (errors) {
    void session.send({ type: 'next' });
  }
  for (const error of errors ?? []) {
    void session.send({ type: 'next' });
    const number = (session.getSnapshot().view.question?.number ?? 0) + error;
    void session.send({ type: 'answer', number });
  }
  return session;
}

const scene = (config: Partial<AbacusDrillConfig>, errors: number[] | null): StoryObj => ({
  render: function Scene() {
    const [session] = useState(() => sessionAfter(config, errors));
    return <AbacusDrillPlay session={session} onSetup={fn()} />;
  },
});

export const Demonstration = scene({ step: 'tens' }, null);
export const Read = scene({ step: 'two-rods', task: 'read' }, [0, 0]);
export const SetTheBeads = scene({ step: 'three-rods', task: 'set' }, []);
export const Mistake = scene({ step: 'five-and-ones' }, [-5]);
export const Passed = scene({ step: 'five-and-ones', run: 3 }, [-5, 0, 0, 0]);

export const ForShowing: StoryObj = {
  render: function Showing() {
    const [isOpen, setIsOpen] = useState(true);
    return (
      <div>
        <AbacusDrill saveKey={null} />
        {isOpen && <BigAbacus onClose={() => setIsOpen(false)} />}
      </div>
    );
  },
};
