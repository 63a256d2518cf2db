import { LONGEST_NAME } from '@parlour/core';
import { Button, Notice, useExplanation } from '@parlour/react';
import type { ClassDoor } from '@parlour/rooms';
import { Play, Presentation } from 'lucide-react';
import { useState, type FormEvent, type ReactElement } from 'react';
import type { MembershipState } from '../entrance/use-membership.ts';
import { Field } from '../field.tsx';
import { useText } from '../text.ts';

interface DoorProps {
  code: string;
  door: ClassDoor;
  membership: Pick<MembershipState, 'enter' | 'isBusy' | 'refusal'>;
  onProjector: () => void;
}

/** A child's way in: their name if the class needs it, and one big button. */
export function Door({ code, door, membership, onProjector }: DoorProps): ReactElement {
  const { enter, isBusy, refusal } = membership;
  const t = useText();
  const explain = useExplanation(t);
  const [typed, setTyped] = useState('');
  const [picked, setPicked] = useState('');
  const name = door.naming === 'list' ? (door.names.find((each) => each === picked) ?? '') : typed;
  const isReady = door.naming === 'handed-out' || name.trim() !== '';

  function submit(event: FormEvent): void {
    event.preventDefault();
    enter({ name, code });
  }

  return (
    <div className="parlour-table parlour-rooms">
      <form
        className="parlour-sheet parlour-class-door"
        data-naming={door.naming}
        onSubmit={submit}
      >
        <div className="parlour-sheet-body">
          <h2>{t(door.naming === 'handed-out' ? 'readyToPlay' : 'whoAreYou')}</h2>
          {refusal && <Notice reason={refusal}>{explain(refusal)}</Notice>}
          {door.naming === 'typed' && (
            <Field
              label={t('name')}
              value={typed}
              maxLength={LONGEST_NAME}
              onChange={({ target }) => setTyped(target.value)}
            />
          )}
          {door.naming === 'list' && (
            <div className="parlour-class-names">
              {door.names.map((each) => (
                <Button
                  key={each}
                  tone={each === name ? 'primary' : 'plain'}
                  aria-pressed={each === name}
                  onClick={() => setPicked(each)}
                >
                  <bdi>{each}</bdi>
                </Button>
              ))}
              {door.names.length === 0 && <p>{t('noNamesLeft')}</p>}
            </div>
          )}
          {door.naming !== 'list' && (
            <Button
              type="submit"
              tone="primary"
              className="parlour-class-go"
              aria-label={t('play')}
              disabled={!isReady}
              aria-disabled={isBusy}
            >
              <Play />
            </Button>
          )}
          <Button tone="quiet" className="parlour-class-aside" onClick={onProjector}>
            <Presentation />
            {t('beProjector')}
          </Button>
        </div>
        {door.naming === 'list' && (
          <div className="parlour-sheet-actions">
            <Button
              type="submit"
              tone="primary"
              aria-label={t('play')}
              disabled={!isReady}
              aria-disabled={isBusy}
            >
              <Play />
              <bdi>{name}</bdi>
            </Button>
          </div>
        )}
      </form>
    </div>
  );
}
