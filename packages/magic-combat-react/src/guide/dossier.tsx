import type { Enemy } from '@parlour/magic-combat';
import type { ReactElement } from 'react';
import { signed } from '../play/report.tsx';
import { Sigil } from '../art/sigil.tsx';
import { useText } from '../text.ts';

export function Dossier({
  enemy,
  description,
}: {
  enemy: Enemy;
  description: string;
}): ReactElement {
  const t = useText();
  const { givesBonus, givesWeakness, weaknessesCompound, strengthsCompound } = enemy.magicConfig;
  const facts = [
    [t('physicality'), t(enemy.physicality)],
    [t('power'), enemy.powerBonus === 0 ? 0 : signed(enemy.powerBonus)],
    [t('lives'), enemy.lives],
    [t('weaknessesCompound'), t(weaknessesCompound ? 'yes' : 'no')],
    [t('strengthsCompound'), t(strengthsCompound ? 'yes' : 'no')],
  ];
  const roleAt = (at: number): string =>
    givesBonus[at]
      ? t(givesWeakness[at] ? 'role.both' : 'role.bonus')
      : t(givesWeakness[at] ? 'role.weakness' : 'role.passive');
  return (
    // A long description scrolls, and a keyboard needs a stop to scroll it from.
    <div
      className="parlour-dialog-body parlour-combat-pages"
      role="group"
      aria-label={enemy.name}
      tabIndex={0}
    >
      <div>
        <h3>{enemy.name}</h3>
        {description && <p className="parlour-combat-lore">{description}</p>}
        <dl>
          {enemy.magicType.map((type, at) => (
            <div key={at}>
              <dt>
                <Sigil element={type} />
                {t(type)}
              </dt>
              <dd>{roleAt(at)}</dd>
            </div>
          ))}
        </dl>
      </div>
      <div>
        <dl>
          {facts.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <small>{t('roles')}</small>
      </div>
    </div>
  );
}
