import { DECK_LIMITS } from '@parlour/memory-pairs';
import { readDeck, writeDeck } from '@parlour/memory-pairs/deck-text';
import { Button, Dialog, Toggle, useLanguages, useStoredForGame } from '@parlour/react';
import { useId, useRef, useState, type FormEvent, type ReactElement } from 'react';
import * as v from 'valibot';
import { useText } from '../text.ts';
import type { Deck } from './given-deck.ts';

const draftSchema = v.nullable(
  v.object({
    /** The name of the deck being changed. */
    of: v.nullable(v.string()),
    title: v.string(),
    text: v.string(),
    hasHeading: v.optional(v.boolean()),
  }),
);

type Draft = NonNullable<v.InferOutput<typeof draftSchema>>;

const draftOf = (deck: Deck | null): Draft =>
  deck
    ? {
        of: deck.title ?? '',
        title: deck.title ?? '',
        text: writeDeck(deck.cards as [string, string][]),
        hasHeading: false,
      }
    : { of: null, title: '', text: '' };

function selectLine(field: HTMLTextAreaElement, line: number): void {
  const lines = field.value.split('\n').slice(0, line);
  const end = lines.join('\n').length;
  field.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
}

export interface DeckEditorProps {
  /** A deck of plain words to change, or `null` for a new one. */
  deck: Deck | null;
  /** The other decks' names. */
  taken: (string | undefined)[];
  onSave: (deck: Deck) => void;
  onClose: () => void;
}

/** Takes two columns, pasted or typed. What was typed outlasts closing it, and a reload. */
export function DeckEditor({ deck, taken, onSave, onClose }: DeckEditorProps): ReactElement {
  const t = useText();
  const id = useId();
  const languages = useLanguages().map(({ code }) => code);
  const [stored, store] = useStoredForGame('deck-draft', draftSchema, null);
  const [draft, setDraft] = useState(() => {
    const fresh = draftOf(deck);
    return stored?.of === fresh.of ? stored : fresh;
  });
  const [hasTried, setHasTried] = useState(false);
  const titleField = useRef<HTMLInputElement>(null);
  const textField = useRef<HTMLTextAreaElement>(null);
  const { cards, heading, fault } = readDeck(draft.text, {
    hasHeading: draft.hasHeading,
    languages,
  });
  const title = draft.title.trim();
  const titleFault = title === '' ? 'decks.noTitle' : taken.includes(title) && 'decks.titleTaken';
  // The line being typed is not yet wrong.
  const isTyping =
    fault?.reason === 'few-pairs' ||
    (fault?.reason === 'one-card' && fault.line === draft.text.split('\n').length);
  const shownFault = hasTried || !isTyping ? fault : null;

  function change(changes: Partial<Draft>): void {
    const next = { ...draft, ...changes };
    setDraft(next);
    store(next.text.length > DECK_LIMITS.json ? null : next);
  }

  function save(event: FormEvent): void {
    event.preventDefault();
    setHasTried(true);
    if (fault) {
      textField.current?.focus();
      if (textField.current && fault.line) {
        selectLine(textField.current, fault.line);
      }
    } else if (titleFault) {
      titleField.current?.focus();
    } else {
      store(null);
      onSave({ title, cards });
    }
  }

  return (
    <Dialog
      className="parlour-pairs-editor"
      title={t(deck ? 'decks.editTitle' : 'decks.new')}
      onClose={onClose}
    >
      <form id={id} className="parlour-dialog-body" onSubmit={save}>
        <div className="parlour-field">
          <label className="parlour-label" htmlFor={`${id}title`}>
            {t('decks.title')}
          </label>
          <input
            ref={titleField}
            id={`${id}title`}
            className="parlour-input"
            autoComplete="off"
            maxLength={DECK_LIMITS.title}
            value={draft.title}
            onChange={({ target }) => change({ title: target.value })}
          />
          {hasTried && titleFault && (
            <p role="alert" data-fault="">
              {t(titleFault)}
            </p>
          )}
        </div>
        <div className="parlour-field">
          <label className="parlour-label" htmlFor={`${id}text`}>
            {t('decks.text')}
          </label>
          <p id={`${id}how`}>{t('decks.how')}</p>
          <textarea
            ref={textField}
            id={`${id}text`}
            className="parlour-input"
            aria-describedby={`${id}how ${id}news`}
            aria-invalid={shownFault !== null}
            placeholder={t('decks.example')}
            autoCapitalize="none"
            autoCorrect="off"
            spellCheck={false}
            value={draft.text}
            onChange={({ target }) => change({ text: target.value })}
          />
          <p id={`${id}news`} role="status" data-fault={shownFault ? '' : undefined}>
            {shownFault
              ? t(`decks.fault.${shownFault.reason}`, {
                  ...DECK_LIMITS,
                  line: shownFault.line ?? '',
                })
              : t(heading ? 'decks.pairsUnder' : 'decks.pairs', {
                  count: cards.length,
                  heading: heading?.join(', ').slice(0, DECK_LIMITS.text) ?? '',
                })}
          </p>
        </div>
        <Toggle
          label={t('decks.heading')}
          checked={draft.hasHeading ?? heading !== null}
          onChange={(hasHeading) => change({ hasHeading })}
        />
      </form>
      <div className="parlour-dialog-actions">
        <Button
          onClick={() => {
            store(null);
            onClose();
          }}
        >
          {t('decks.discard')}
        </Button>
        <Button type="submit" form={id} tone="primary">
          {t('decks.save')}
        </Button>
      </div>
    </Dialog>
  );
}
