import { Button, Choice, Confirm } from '@parlour/react';
import { BookmarkPlus, Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useText } from '../text.ts';
import { isSameDeck, MOST_DECKS, type Decks } from './decks.ts';
import type { Deck } from './given-deck.ts';

interface DeckListProps {
  decks: Decks;
  current: Deck;
  onChoose: (deck: Deck) => void;
  /** `null` is a new deck. */
  onEdit: (deck: Deck | null) => void;
  onKeep: () => void;
  onDelete: () => void;
}

/** The own decks on offer, and what can be done with the chosen one. */
export function DeckList(props: DeckListProps): ReactElement {
  const { decks, current, onChoose, onEdit, onKeep, onDelete } = props;
  const t = useText();
  const [isAsking, setIsAsking] = useState(false);
  const isKept = decks.kept.some((deck) => isSameDeck(deck, current));
  const isText = current.cards.flat().every((face) => typeof face === 'string');
  const isFull = decks.kept.length >= MOST_DECKS;
  return (
    <div className="parlour-pairs-decks">
      <Choice
        label={t('decks.label')}
        value={decks.all.findIndex((deck) => isSameDeck(deck, current))}
        options={decks.all.map(({ title, cards }, value) => ({
          value,
          label: title ?? t('decks.untitled'),
          detail: t('decks.pairs', { count: cards.length }),
        }))}
        onChange={(at) => onChoose(decks.all[at] ?? current)}
      />
      <div className="parlour-pairs-deck-actions">
        <Button tone="quiet" disabled={isFull} onClick={() => onEdit(null)}>
          <Plus /> {t('decks.new')}
        </Button>
        {isKept && isText && (
          <Button tone="quiet" onClick={() => onEdit(current)}>
            <Pencil /> {t('decks.edit')}
          </Button>
        )}
        {isKept ? (
          <Button key="delete" tone="quiet" onClick={() => setIsAsking(true)}>
            <Trash2 /> {t('decks.delete')}
          </Button>
        ) : (
          <Button key="keep" tone="quiet" disabled={isFull} onClick={onKeep}>
            <BookmarkPlus /> {t('decks.keep')}
          </Button>
        )}
      </div>
      {isFull && <p>{t('decks.full', { most: MOST_DECKS })}</p>}
      {isAsking && (
        <Confirm
          title={t('decks.deleteTitle', { title: current.title ?? t('decks.untitled') })}
          confirmLabel={t('decks.delete')}
          onCancel={() => setIsAsking(false)}
          onConfirm={() => {
            setIsAsking(false);
            onDelete();
          }}
        >
          {t('decks.deleteWhy')}
        </Confirm>
      )}
    </div>
  );
}
