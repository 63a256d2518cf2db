import {
  matchupOf,
  SPELLS,
  STRENGTHS,
  type MagicCombatView,
  type Spell,
  type Strength,
} from '@parlour/magic-combat';
import { Button } from '@parlour/react';
import { Footprints, Repeat, Swords } from 'lucide-react';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { SPELL_KEYS } from './keys.ts';
import { Energy } from './meters.tsx';
import { Mark, Sigil } from '../art/sigil.tsx';
import { useText } from '../text.ts';

interface ControlsProps {
  view: MagicCombatView;
  element: Spell | null;
  strength: Strength;
  shortcuts: boolean;
  onElement(element: Spell): void;
  onStrength(strength: Strength): void;
  onAttack(): void;
  onFlee(): void;
  /** More buttons, beside Flee. */
  children: ReactNode;
}

// Buttons here are never `disabled`, which would drop the focus of a keyboard player.
function Spells({ view, element, shortcuts, onElement }: ControlsProps): ReactElement {
  const t = useText();
  return (
    <div className="parlour-combat-spells" role="group" aria-label={t('elements')}>
      {SPELLS.map((spell) => {
        const kind = view.spent.includes(spell) ? 'spent' : matchupOf(view.enemy, spell).kind;
        const label = `${t(spell)}, ${t(kind)}`;
        return (
          <button
            key={spell}
            type="button"
            className="parlour-combat-spell"
            data-kind={kind}
            title={label}
            aria-label={label}
            aria-pressed={spell === element}
            aria-disabled={kind === 'spent'}
            aria-keyshortcuts={shortcuts ? SPELL_KEYS[spell] : undefined}
            onClick={() => onElement(spell)}
          >
            <Sigil element={spell} />
            {t(spell)}
            {kind !== 'neutral' && <Mark kind={kind} />}
          </button>
        );
      })}
    </div>
  );
}

function StrengthSlider({ strength, onStrength }: ControlsProps): ReactElement {
  const t = useText();
  const step = STRENGTHS.indexOf(strength);
  return (
    <div className="parlour-combat-strength" style={{ '--pl-step': step } as CSSProperties}>
      <input
        type="range"
        min={1}
        max={3}
        value={step + 1}
        aria-label={t('strength')}
        aria-valuetext={t(`spoken.${strength}`)}
        onChange={(event) => onStrength(STRENGTHS[event.target.valueAsNumber - 1] ?? strength)}
      />
      {/* Safari moves a slider only by its thumb, so the other stops take taps themselves. */}
      {STRENGTHS.map((each) => (
        <span
          key={each}
          aria-hidden="true"
          data-chosen={each === strength}
          onClick={() => onStrength(each)}
        >
          <b>
            {t(each)} {each === 'Light' && <Repeat size={13} />}
          </b>
          <small>{t(`note.${each}`)}</small>
        </span>
      ))}
    </div>
  );
}

/** The player's side of the HUD. */
export function Controls(props: ControlsProps): ReactElement {
  const { view, element, onAttack, onFlee, children } = props;
  const t = useText();
  const hint = view.spent.length === SPELLS.length ? 'allSpent' : 'chooseElement';
  return (
    <div className="parlour-combat-controls">
      <Energy energy={view.energy} />
      <Spells {...props} />
      <StrengthSlider {...props} />
      <Button
        className="parlour-combat-attack"
        tone="primary"
        aria-disabled={!element}
        onClick={onAttack}
      >
        <Swords />
        <span>
          {t('attack')} {!element && <small aria-hidden="true">{t(hint)}</small>}
        </span>
      </Button>
      <div className="parlour-combat-tools">
        <Button title={t('fleeing')} onClick={onFlee}>
          <Footprints />
          <span>
            {t('flee')} <small aria-hidden="true">{t('energy.flee', { change: '−1' })}</small>
          </span>
        </Button>
        {children}
      </div>
    </div>
  );
}
