import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { Button } from '../controls/button.tsx';
import { GuideWindow } from './guide-window.tsx';
import type { Guide } from './guide.ts';
import { HowToPlay } from './how-to-play.tsx';
import { useLanguage } from '../language/language.ts';

export default { title: 'Shared/Guide' } satisfies Meta;

function useGuide(): Guide {
  const [rules, tips, take, leave] =
    useLanguage() === 'de'
      ? ['Regeln', 'Tipps', 'Nimm ein bis drei Hölzer.', 'Lass ein Vielfaches von vier liegen.']
      : ['Rules', 'Tips', 'Take one to three sticks.', 'Leave a multiple of four.'];
  return {
    title: 'Nim',
    sections: [
      { id: 'rules', label: rules, content: <p>{take}</p> },
      { id: 'tips', label: tips, content: <p>{leave}</p> },
    ],
  };
}

function Opener(): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setIsOpen(true)}>Nim</Button>
      <GuideWindow isOpen={isOpen} onClose={() => setIsOpen(false)} useGuide={useGuide} />
    </>
  );
}

export const Window: StoryObj = { render: () => <Opener /> };
export const HowToPlayButton: StoryObj = { render: () => <HowToPlay useGuide={useGuide} /> };
