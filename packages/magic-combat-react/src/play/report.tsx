import type { Blow, MagicCombatView } from '@parlour/magic-combat';
import type { ReactElement } from 'react';
import { Sigil } from '../art/sigil.tsx';
import { useText } from '../text.ts';

export const signed = (number: number): string => `${number < 0 ? '−' : '+'}${Math.abs(number)}`;

function Sums({ blow, view }: { blow: Blow; view: MagicCombatView }): ReactElement {
  const t = useText();
  const { player, enemy } = blow.scores;
  const part = (name: 'weakness' | 'power' | 'bonus', points: number): string =>
    points === 0 ? '' : ` ${points < 0 ? '−' : '+'} ${t(`part.${name}`)}\u00a0${Math.abs(points)}`;
  const sides = [
    {
      who: t('you'),
      total: player.total,
      sum: `${t(blow.strength)} ${player.strength}${part('weakness', player.weakness)}`,
    },
    {
      who: t('foe'),
      total: enemy.total,
      sum: `${t(view.enemy.physicality)} ${enemy.physicality}${part('power', enemy.power)}${part('bonus', enemy.bonus)}`,
    },
  ];
  return (
    <div className="parlour-combat-sums">
      {sides.map(({ who, total, sum }) => (
        <p key={who}>
          <span>{who}</span> <b>{String(total).replace('-', '−')}</b> <span>= {sum}</span>{' '}
        </p>
      ))}
    </div>
  );
}

/** Explains the latest move: both scores with their parts, and each change of energy. */
export function Report({ view }: { view: MagicCombatView }): ReactElement | null {
  const t = useText();
  const { last } = view;
  if (!last) {
    return null;
  }
  const isBlow = last.type === 'attack';
  const changes: ['cost' | 'loss' | 'reward' | 'flee', number][] = isBlow
    ? [
        ['cost', -last.cost],
        ['loss', -last.loss],
        ['reward', last.reward],
      ]
    : [['flee', -last.cost]];
  return (
    <div className="parlour-combat-report" data-verdict={isBlow ? last.verdict : 'draw'}>
      <strong>
        {isBlow && <Sigil element={last.element} />}
        {t(isBlow ? last.verdict : 'fled')}{' '}
      </strong>
      {isBlow ? <Sums blow={last} view={view} /> : !view.result && <p>{t('recovered')} </p>}
      <ul>
        {changes
          .filter(([, change]) => change !== 0)
          .map(([why, change]) => (
            <li key={why}>{t(`energy.${why}`, { change: signed(change) })} </li>
          ))}
      </ul>
    </div>
  );
}
