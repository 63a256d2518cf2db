import type { Meta, StoryObj } from '@storybook/react-vite';
import { Play, Settings } from 'lucide-react';
import { useArgs } from 'storybook/preview-api';
import { fn } from 'storybook/test';
import { Boundary } from '../loading/boundary.tsx';
import { Button, IconButton } from './button.tsx';
import { Choice } from './choice.tsx';
import { Disclosure } from './disclosure.tsx';
import { OpenFile, SaveFile } from './files.tsx';
import { LateStyles } from '../loading/late-styles.tsx';
import { later } from '../loading/later.tsx';
import { Notice } from './notice.tsx';
import { Slider } from './slider.tsx';
import { Tabs } from './tabs.tsx';
import { Toggle } from './toggle.tsx';

import { ParlourProvider } from '../provider.tsx';
import { KeepingNote } from '../storage/keeping-note.tsx';

export default { title: 'Shared/Controls' } satisfies Meta;

export const Buttons: StoryObj<typeof Button> = {
  args: { tone: 'primary', disabled: false, onClick: fn() },
  argTypes: { tone: { control: 'radio', options: ['plain', 'primary', 'quiet'] } },
  render: (args) => (
    <p style={{ display: 'flex', gap: 8 }}>
      <Button {...args}>
        <Play /> Play
      </Button>
      <IconButton {...args} label="Settings">
        <Settings />
      </IconButton>
    </p>
  ),
};

export const Files: StoryObj<typeof OpenFile> = {
  args: { onFile: fn() },
  render: ({ onFile }) => (
    <p style={{ display: 'flex', gap: 8 }}>
      <OpenFile onFile={onFile}>Open</OpenFile>
      <SaveFile name="note.txt" type="text/plain" content={() => 'A note'}>
        Save
      </SaveFile>
    </p>
  ),
};

export const TabRow: StoryObj<typeof Tabs> = {
  args: { id: 'page', labels: ['Board', 'Records'], shown: 0 },
  render: function Render(args) {
    const [, update] = useArgs();
    return (
      <div>
        <Tabs {...args} onShow={(shown) => update({ shown })} />
        <p id={args.id} role="tabpanel" aria-labelledby={args.id + args.shown}>
          {args.labels[args.shown]}
        </p>
      </div>
    );
  },
};

export const StylesThatLoadLate: StoryObj<typeof LateStyles> = {
  args: { css: '.story-boxed { padding: 8px; border: 2px dashed; }' },
  render: (args) => (
    <p className="story-boxed">
      <LateStyles {...args} />
      This border arrived with its component.
    </p>
  ),
};

export const Choices: StoryObj<typeof Choice<number>> = {
  args: {
    label: 'Cards',
    value: 5,
    options: [
      { value: 2, label: 'Two', detail: 'quick' },
      { value: 5, label: 'Five', detail: 'usual' },
      { value: 12, label: 'Twelve', disabled: true },
    ],
  },
  render: function Render(args) {
    const [, update] = useArgs();
    return <Choice {...args} onChange={(value) => update({ value })} />;
  },
};

export const Sliders: StoryObj<typeof Slider> = {
  args: { label: 'Width', value: 30, min: 5, max: 100, step: 1 },
  render: function Render(args) {
    const [, update] = useArgs();
    return <Slider {...args} onChange={(value) => update({ value })} />;
  },
};

export const Toggles: StoryObj<typeof Toggle> = {
  args: { label: 'Show numbers', checked: true },
  render: function Render(args) {
    const [, update] = useArgs();
    return <Toggle {...args} onChange={(checked) => update({ checked })} />;
  },
};

export const Disclosures: StoryObj<typeof Disclosure> = {
  args: { title: 'How to play', defaultOpen: true, children: 'Turn two cards over.' },
  render: (args) => <Disclosure {...args} />,
};

export const Notices: StoryObj<typeof Notice> = {
  args: { children: 'This browser is not saving the game.', onDismiss: fn() },
  render: (args) => <Notice {...args} />,
};

const Unreachable = later<object>(() => Promise.reject(new Error('The network is down.')));

export const ScreenThatFailedToLoad: StoryObj = {
  render: () => (
    <Boundary>
      <Unreachable />
    </Boundary>
  ),
};

export const HowRecordsAreKept: StoryObj = {
  render: () => (
    <ParlourProvider ownsHistory>
      <KeepingNote />
    </ParlourProvider>
  ),
};
