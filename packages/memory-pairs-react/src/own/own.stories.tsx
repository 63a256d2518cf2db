import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { PairsCard } from '../board/card.tsx';
import { MemoryPairs, type OwnFace, type OwnPair } from '../index.ts';
import { DeckEditor } from './deck-editor.tsx';

export default { title: 'Memory Pairs/Own cards' } satisfies Meta;

const SUN = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="4" fill="orange"/></svg>')}`;

const CARDS: OwnPair[] = [
  ['dog', { text: 'Hund', lang: 'de' }],
  ['speed limit', { text: 'Geschwindigkeitsbegrenzung', lang: 'de' }],
  [{ image: SUN, alt: 'The sun' }, 'sun'],
  [{ abacus: 27 }, 'twenty-seven'],
];

/** The site's deck is on offer beside those that the player makes. */
export const GivenDeck: StoryObj = {
  render: () => (
    <MemoryPairs saveKey={null} config={{ deck: 'own', title: 'Week 12', cards: CARDS }} />
  ),
};

export const Faces: StoryObj = {
  render: () => (
    <div className="parlour-pairs" style={{ display: 'flex', flexWrap: 'wrap', gap: 16 }}>
      {CARDS.flat().map((own: OwnFace, place) => (
        <PairsCard
          key={place}
          place={place}
          players={[]}
          card={{ kind: 'own', face: { value: 0, target: null, own }, takenBy: null }}
        />
      ))}
    </div>
  ),
};

export const Editor: StoryObj = {
  tags: ['!autodocs'],
  render: () => (
    <div className="parlour-table parlour-pairs">
      <DeckEditor deck={null} taken={[]} onSave={fn()} onClose={fn()} />
    </div>
  ),
};
