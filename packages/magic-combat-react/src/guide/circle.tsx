import {
  COUNTERS,
  ELEMENTS,
  matchupOf,
  type Enemy,
  type MagicElement,
} from '@parlour/magic-combat';
import { useLanguage } from '@parlour/react';
import { useState, type ReactElement } from 'react';
import { Arrows, placeOf, SampleArrow } from './arrows.tsx';
import { elementHighlights, enemyHighlights, isSpell } from './highlights.ts';
import { Mark, Sigil } from '../art/sigil.tsx';
import { useText } from '../text.ts';

const LEGENDS = {
  enemy: [
    ['own', 'legend.own'],
    ['advantage', 'legend.advantage'],
    ['threat', 'legend.threat'],
    ['double-edged', 'legend.double-edged'],
  ],
  any: [
    ['advantage', 'legend.counters'],
    ['threat', 'legend.countered'],
  ],
} as const;

/** Says in words what the arrows say of one element. */
function useCaption(enemy?: Enemy): (element: MagicElement) => string {
  const t = useText();
  const language = useLanguage();
  const names = (elements: readonly MagicElement[]): string =>
    new Intl.ListFormat(language).format(elements.map((element) => t(element)));
  return (element) => {
    if (!enemy) {
      const beats = COUNTERS[element];
      const fears = ELEMENTS.filter((other) => COUNTERS[other].includes(element));
      return [
        t(beats.length > 0 ? 'counters' : 'countersNothing', { list: names(beats) }),
        t(fears.length > 0 ? 'counteredBy' : 'counteredByNothing', { list: names(fears) }),
      ].join(' ');
    }
    if (!isSpell(element)) {
      return t('enemyOnly');
    }
    const { exploits, counteredBy, weakness, bonus } = matchupOf(enemy, element);
    const effects = [
      weakness > 0 && t('exploits', { list: names(exploits), points: weakness }),
      bonus > 0 && t('suffers', { list: names(counteredBy), points: bonus }),
    ];
    return effects.filter(Boolean).join(' ') || t('noEffect');
  };
}

/** The ten elements and their counters. Given an enemy, it is that enemy's matchup guide. */
export function Circle({ enemy }: { enemy?: Enemy }): ReactElement {
  const t = useText();
  const caption = useCaption(enemy);
  const [pointed, setPointed] = useState<MagicElement | null>(null);
  const highlights = enemy ? enemyHighlights(enemy) : pointed && elementHighlights(pointed);
  return (
    <div className="parlour-dialog-body parlour-combat-matchups">
      <div className="parlour-combat-circle" onMouseLeave={() => setPointed(null)}>
        <Arrows highlights={highlights} />
        {ELEMENTS.map((element) => {
          const [x, y] = placeOf(element);
          const kind = highlights?.node(element);
          const isOwn = highlights?.own.includes(element) ?? false;
          const mark = kind === 'neutral' ? undefined : kind;
          const notes = enemy ? [isOwn && t('own'), mark && t(mark)] : [];
          const point = (): void => setPointed(element);
          return (
            <button
              key={element}
              type="button"
              className="parlour-combat-node"
              style={{ left: `${x.toFixed(2)}%`, top: `${y.toFixed(2)}%` }}
              data-kind={kind}
              data-own={isOwn}
              aria-label={[t(element), ...notes].filter(Boolean).join(', ')}
              onMouseEnter={point}
              onFocus={point}
              onClick={point}
            >
              <Sigil element={element} />
              {t(element)}
              {enemy && isOwn && <Mark kind="own" />}
              {mark && <Mark kind={mark} />}
            </button>
          );
        })}
      </div>
      <p className="parlour-combat-caption" aria-live="polite">
        {pointed && <b>{t(pointed)}: </b>}
        {pointed ? caption(pointed) : t(enemy ? 'pointAtGuide' : 'pointAtCircle')}
      </p>
      <ul className="parlour-combat-legend" aria-label={t('legend')}>
        {LEGENDS[enemy ? 'enemy' : 'any'].map(([kind, text]) => (
          <li key={kind}>
            <Mark kind={kind} />
            <span>{t(text)}</span>
            {kind !== 'own' && <SampleArrow kind={kind} />}
          </li>
        ))}
      </ul>
    </div>
  );
}
