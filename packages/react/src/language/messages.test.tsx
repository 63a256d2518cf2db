import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { parts } from '../fixtures/count.tsx';
import { defineText, LocalGame, ParlourProvider } from '../index.ts';

const english = { start: 'Begin', pips_one: '{{count}} pip', pips_other: '{{count}} pips' };
const useText = defineText('dice', { en: english, de: english });

function Dice() {
  const t = useText();
  return <p>{`${t('start')}, ${t('pips', { count: 0 })}`}</p>;
}

test('messages change a word or add a language, in their own game only', () => {
  const messages = { fr: { start: '<b>Jouer</b>' } };
  const game = (props) => <LocalGame parts={parts} saveKey={null} {...props} />;
  const { rerender } = render(game({ locale: 'fr-CA', messages }));
  render(game({ locale: 'fr-CA' }));
  expect(screen.getByRole('button', { name: '<b>Jouer</b>' }).closest('[lang]').lang).toBe('fr');
  expect(screen.getByRole('button', { name: 'Start' }).closest('[lang]').lang).toBe('en');
  rerender(game({ messages: { en: { start: 'Go' } } }));
  expect(screen.getByRole('button', { name: 'Go' })).toBeVisible();
});

test('a key under a namespace comes first, and plurals follow the language', () => {
  const fr = { start: 'Jouer', dice: { start: 'Lancer' }, pips_one: '{{count}} point' };
  render(
    <ParlourProvider locale="fr" messages={{ fr }}>
      <Dice />
    </ParlourProvider>,
  );
  expect(screen.getByText('Lancer, 0 point')).toBeVisible();
});
