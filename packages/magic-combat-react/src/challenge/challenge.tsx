import {
  FRESH_START,
  journeySchema,
  meetEnemy,
  type Enemy,
  type Journey,
} from '@parlour/magic-combat';
import {
  Button,
  focusedElement,
  SaveScope,
  useBackCloses,
  useBeforePaint,
  useReadStatus,
  useStoredForGame,
} from '@parlour/react';
import { Check, Swords } from 'lucide-react';
import { useEffect, useId, useRef, useState, type ReactElement } from 'react';
import { Bout } from './bout.tsx';
import { Energy } from '../play/meters.tsx';
import { useText } from '../text.ts';

export interface ChallengeProps {
  enemy: Enemy;
  /** Tells this enemy from the others in its book. */
  enemyId: string;
  /**
   * One for each book. With `null` nothing is saved, and the reader's energy lasts as long as the
   * nearest `SaveScope`, or else this component.
   */
  saveKey: string | null;
  isFighting: boolean;
  onFightingChange(isFighting: boolean): void;
  /** `false` turns the letter and digit keys off. */
  shortcuts?: boolean;
  /** The reader's energy and victories, for a host that keeps them itself. Nothing is then saved here. */
  journey?: Journey;
  onJourneyChange?(journey: Journey): void;
  /** Called at each victory, after `onJourneyChange`. */
  onWin?(): void;
}

function Encounter(props: ChallengeProps): ReactElement {
  const { enemy, enemyId, saveKey, isFighting, onFightingChange, shortcuts = true } = props;
  const t = useText();
  const id = useId();
  const [stored, store] = useStoredForGame('journey', journeySchema, FRESH_START, saveKey !== null);
  const { journey = stored, onJourneyChange: setJourney = store } = props;
  const [bout, setBout] = useState(0);
  const button = useRef<HTMLButtonElement>(null);
  const hasFought = useRef(false);
  const hasMet = useRef(false);
  useBackCloses(isFighting ? () => onFightingChange(false) : null);

  // Only as the picture appears: a fight that another tab begins later is not ours to forget.
  useEffect(() => {
    const met = meetEnemy(journey, enemyId);
    if (!hasMet.current && met !== journey) {
      setJourney(met);
    }
    hasMet.current = true;
  }, [journey, enemyId, setJourney]);

  useBeforePaint(() => {
    const focused = focusedElement();
    if (hasFought.current && (focused === document.body || focused?.contains(button.current))) {
      button.current?.focus({ preventScroll: true });
    }
    hasFought.current = isFighting;
  }, [isFighting]);

  if (isFighting) {
    return (
      <Bout
        key={bout}
        {...{ enemy, enemyId, journey, shortcuts }}
        onJourneyChange={setJourney}
        onWin={props.onWin}
        onAnother={() => setBout(bout + 1)}
        onLeave={() => onFightingChange(false)}
      />
    );
  }
  return (
    <div className="parlour-combat-challenge">
      <div id={id}>
        <b>{enemy.name}</b>{' '}
        <span>
          <Energy energy={journey.energy} />{' '}
          {journey.beaten.includes(enemyId) && (
            <em>
              <Check size={16} />
              {t('beaten')}
            </em>
          )}
        </span>
      </div>
      <Button
        ref={button}
        tone="primary"
        aria-describedby={id}
        onClick={() => onFightingChange(true)}
      >
        <Swords />
        {t('battle')}
      </Button>
    </div>
  );
}

/** A site's storage may be slow, and a fight must begin with the energy that is kept there. */
function OnceRead(props: ChallengeProps): ReactElement | null {
  return useReadStatus('journey') === 'reading' ? null : <Encounter {...props} />;
}

/**
 * An enemy in a book: a Battle! button, and then the fight, over a picture that the host draws.
 * Mount it in the picture's positioned parent, inside a `Surface`, whenever the picture is viewed.
 */
export function Challenge(props: ChallengeProps): ReactElement {
  const { saveKey, enemyId } = props;
  const encounter = <OnceRead key={JSON.stringify([saveKey, enemyId])} {...props} />;
  return saveKey === null ? encounter : <SaveScope saveKey={saveKey}>{encounter}</SaveScope>;
}
