import type { Meta, StoryObj } from '@storybook/react-vite';
import { Abacus } from './abacus.tsx';
import { AbacusSettingsPanel } from './settings-panel.tsx';
import { BEAD_SHAPES, COLOR_SCHEMES } from './settings.tsx';

export default {
  title: 'Abacus',
  component: Abacus,
  args: { value: 1728, scaleFactor: 1.5 },
  argTypes: {
    beadShape: { control: 'radio', options: BEAD_SHAPES },
    colorScheme: { control: 'radio', options: COLOR_SCHEMES },
  },
} satisfies Meta<typeof Abacus>;

type Story = StoryObj<typeof Abacus>;

export const Static: Story = {};
export const Interactive: Story = { args: { interactive: true, showNumbers: true, columns: 6 } };
export const OnlyCountedBeads: Story = { args: { hideInactiveBeads: true, puzzle: true } };

export const EveryLook: Story = {
  args: { scaleFactor: 0.8 },
  render: (args) => (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 16 }}>
      {BEAD_SHAPES.flatMap((beadShape) =>
        COLOR_SCHEMES.map((colorScheme) => (
          <Abacus key={beadShape + colorScheme} {...args} {...{ beadShape, colorScheme }} />
        )),
      )}
    </div>
  ),
};

export const SettingsPanel: Story = { render: () => <AbacusSettingsPanel /> };
