import { LONGEST_NAME, type Result } from '@parlour/core';
import { Button, Notice, useExplanation } from '@parlour/react';
import type { SavedChild } from '@parlour/rooms/homework';
import { Play } from 'lucide-react';
import { useRef, useState, type FormEvent, type ReactElement } from 'react';
import { Field } from '../field.tsx';
import { useText } from '../text.ts';

interface WhoProps {
  /** Those who have begun on this device. */
  known: SavedChild[];
  begin: (name: string) => Promise<Result<string>>;
  onChild: (token: string) => void;
}

/** Asks every time, since the tablet may be shared. */
export function Who({ known, begin, onChild }: WhoProps): ReactElement {
  const t = useText();
  const explain = useExplanation(t);
  const [name, setName] = useState('');
  const [refusal, setRefusal] = useState<string | null>(null);
  const isBusy = useRef(false);

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (!isBusy.current) {
      isBusy.current = true;
      const begun = await begin(name);
      isBusy.current = false;
      return begun.ok ? onChild(begun.value) : setRefusal(begun.reason);
    }
  }

  return (
    <form
      className="parlour-rooms-form parlour-class-door"
      onSubmit={(event) => void submit(event)}
    >
      {refusal && <Notice reason={refusal}>{explain(refusal)}</Notice>}
      {known.length > 0 && (
        <>
          <div className="parlour-class-names">
            {known.map(({ token, name, rounds, seeds }) => (
              <Button key={token} onClick={() => onChild(token)}>
                <bdi>{name}</bdi> <small>{`${rounds.length}/${seeds.length}`}</small>
              </Button>
            ))}
          </div>
          <p className="parlour-rooms-or">{t('or')}</p>
        </>
      )}
      <Field
        label={t('name')}
        value={name}
        maxLength={LONGEST_NAME}
        onChange={({ target }) => setName(target.value)}
      />
      <Button
        type="submit"
        tone="primary"
        className="parlour-class-go"
        aria-label={t('play')}
        disabled={name.trim() === ''}
      >
        <Play />
      </Button>
    </form>
  );
}
