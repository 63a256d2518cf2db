import { Abacus } from '@parlour/abacus-react';
import { PAIRS, type MemoryPairsConfig } from '@parlour/memory-pairs';
import { Boundary, Choice, later, Notice, type SetupProps } from '@parlour/react';
import { PencilLine } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useText } from '../text.ts';
import { DeckList } from './deck-list.tsx';
import { isSameDeck, useDecks, withDeck } from './decks.ts';
import type { Deck } from './given-deck.ts';

const DeckEditor = later(async () => (await import('./deck-editor.tsx')).DeckEditor);

const PICTURES = {
  'abacus-numeral': (
    <>
      <Abacus value={27} /> = 27
    </>
  ),
  'complement-pairs': '3 + 7',
  own: <PencilLine />,
};

type Props = Pick<SetupProps<MemoryPairsConfig>, 'config' | 'onConfigChange'>;

/** Which cards to play with: one of the game's decks, or one of the player's. */
export function DeckChoice({ config, onConfigChange }: Props): ReactElement {
  const t = useText();
  const { cards, title, ...plain } = config;
  const current = cards ? { title, cards } : null;
  const decks = useDecks(current);
  const [editing, setEditing] = useState<{ deck: Deck | null } | null>(null);
  const [isStored, setIsStored] = useState(true);
  const choose = (deck: Deck): void => onConfigChange(withDeck(config, deck));
  const besides = (deck: Deck | null, among: Deck[]): Deck[] =>
    among.filter((other) => !deck || !isSameDeck(deck, other));

  function chooseKind(deck: MemoryPairsConfig['deck']): void {
    if (deck !== 'own') {
      const pairs = cards ? Math.max(config.pairs, PAIRS.usual) : config.pairs;
      onConfigChange({
        ...plain,
        deck,
        pairs,
        largest: config.largest && Math.max(config.largest, pairs),
      });
    } else if (decks.all[0]) {
      choose(decks.all[0]);
    } else {
      setEditing({ deck: null });
    }
  }

  function save(deck: Deck): void {
    setIsStored(decks.replace(editing?.deck ?? null, deck));
    setEditing(null);
    choose(deck);
  }

  function remove(deck: Deck): void {
    const [next] = besides(deck, decks.all);
    setIsStored(decks.replace(deck, null));
    if (next) {
      choose(next);
    } else {
      chooseKind('abacus-numeral');
    }
  }

  return (
    <>
      <Choice
        label={t('deck')}
        value={config.deck}
        options={(['abacus-numeral', 'complement-pairs', 'own'] as const).map((value) => ({
          value,
          label: t(value),
          picture: <span className="parlour-pairs-sample">{PICTURES[value]}</span>,
        }))}
        onChange={chooseKind}
      />
      {current && (
        <DeckList
          decks={decks}
          current={current}
          onChoose={choose}
          onEdit={(deck) => setEditing({ deck })}
          onKeep={() => setIsStored(decks.replace(null, current))}
          onDelete={() => remove(current)}
        />
      )}
      {!isStored && <Notice onDismiss={() => setIsStored(true)}>{t('decks.unstored')}</Notice>}
      {editing && (
        <Boundary onLeave={() => setEditing(null)}>
          <DeckEditor
            deck={editing.deck}
            taken={besides(editing.deck, decks.kept).map((deck) => deck.title)}
            onSave={save}
            onClose={() => setEditing(null)}
          />
        </Boundary>
      )}
    </>
  );
}
