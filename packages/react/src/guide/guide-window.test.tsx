import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { GuideWindow, HowToPlay, ParlourProvider, useLanguage } from '../index.ts';

function useGuide() {
  const [rules, tips] = useLanguage() === 'de' ? ['Regeln', 'Tipps'] : ['Rules', 'Tips'];
  return {
    title: 'Nim',
    sections: [
      { id: 'rules', label: rules, content: null },
      { id: 'tips', label: tips, content: null },
    ],
  };
}

const press = async (name) => userEvent.click(await screen.findByRole('button', { name }));
const page = () => screen.findByRole('tabpanel');

test('its language switch changes the guide alone, and both choices outlast closing it', async () => {
  render(<HowToPlay useGuide={useGuide} />);
  await press('How to play');
  await press('Next: Tips');
  expect(screen.getByRole('tab', { name: 'Tips' })).toHaveFocus();
  await press('DE');
  await press('Schließen');
  await press('How to play');
  expect(await page()).toHaveAccessibleName('Tipps');
});

test('a change of the game’s language outweighs an earlier choice in the guide', async () => {
  const game = (locale) => (
    <ParlourProvider locale={locale}>
      <GuideWindow isOpen onClose={() => {}} useGuide={useGuide} />
    </ParlourProvider>
  );
  const { rerender } = render(game('en'));
  await press('EN');
  rerender(game('de'));
  expect(await page()).toHaveAccessibleName('Regeln');
});

test('it busts out at the reader’s section and language', async () => {
  const open = vi.spyOn(window, 'open').mockReturnValue(null);
  const bustOut = { name: 'Nim', url: (language, section) => `/${language}/${section}` };
  render(<GuideWindow isOpen onClose={() => {}} {...{ useGuide, bustOut }} />);
  await press('Next: Tips');
  await press('DE');
  await press('In neuem Fenster öffnen');
  expect(open).toHaveBeenCalledWith('/de/tips', 'Nim', expect.any(String));
});

test.each([
  ['tips', 'Tips'],
  ['no-such-section', 'Rules'],
])('as a page of its own it is no dialog, and %s opens %s', async (section, name) => {
  render(<GuideWindow isOpen standalone onClose={() => {}} {...{ useGuide, section }} />);
  expect(await page()).toHaveAccessibleName(name);
  expect(screen.queryByRole('dialog')).toBeNull();
});
