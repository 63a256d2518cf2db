import { ParlourProvider } from '@parlour/react';
import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { Abacus, AbacusSettingsPanel, AbacusSettingsProvider } from './index.ts';

const rod = (name) => screen.getByRole('spinbutton', { name });

test('a puzzle is named by its beads, and its markup never holds the number', () => {
  const { container, rerender } = render(<Abacus value={807} />);
  expect(screen.getByRole('img')).toHaveAccessibleName('Abacus showing 807');
  rerender(<Abacus value={807} puzzle />);
  expect(screen.getByRole('img')).toHaveAccessibleName(
    'Abacus. Hundreds rod: the five-bead and 3 one-beads. Tens rod: no beads. Ones rod: the five-bead and 2 one-beads.',
  );
  expect(container.innerHTML).not.toContain('807');
  rerender(
    <ParlourProvider locale="de-AT">
      <Abacus value={51} puzzle />
    </ParlourProvider>,
  );
  expect(screen.getByRole('img')).toHaveAccessibleName(
    'Abakus. Zehnerstab: die Fünferperle. Einerstab: 1 Einerperle.',
  );
});

test('beads take taps, and rods take digits and arrows', async () => {
  render(<Abacus value={120} interactive />);
  await userEvent.click(rod('Ones rod').querySelector('[data-bead=five]'));
  expect(screen.getByRole('group')).toHaveAccessibleName('Abacus showing 125');
  rod('Tens rod').focus();
  await userEvent.keyboard('{ArrowUp}{ArrowLeft}9');
  expect(screen.getByRole('group')).toHaveAccessibleName('Abacus showing 935');
});

test('with onValueChange, the value is its owner’s to change', async () => {
  const onValueChange = vi.fn();
  render(<Abacus value={4} interactive onValueChange={onValueChange} />);
  rod('Ones rod').focus();
  await userEvent.keyboard('7');
  expect(onValueChange.mock.calls).toEqual([[7]]);
  expect(screen.getByRole('group')).toHaveAccessibleName('Abacus showing 4');
});

test('the panel’s choices are kept, and a provider overrules only those that it fixes', async () => {
  const first = render(<AbacusSettingsPanel />);
  await userEvent.click(screen.getByRole('radio', { name: 'Square' }));
  await userEvent.click(screen.getByRole('radio', { name: 'Monochrome' }));
  first.unmount();
  render(
    <AbacusSettingsProvider settings={{ beadShape: 'circle' }}>
      <AbacusSettingsPanel />
    </AbacusSettingsProvider>,
  );
  expect(screen.getByRole('radio', { name: 'Circle' })).toBeChecked();
  expect(screen.getByRole('radio', { name: 'Monochrome' })).toBeChecked();
});
