import type { MagicCombatView } from '@parlour/magic-combat';
import type { ReactElement, ReactNode } from 'react';
import { Lives } from './meters.tsx';
import { signed } from './report.tsx';
import { Sigil } from '../art/sigil.tsx';
import { useText } from '../text.ts';

interface PlateProps {
  view: MagicCombatView;
  isStruck: boolean;
  /** The buttons beside it. */
  children: ReactNode;
}

/** The enemy's name, lives and elements. */
export function Plate({ view: { enemy, lives }, isStruck, children }: PlateProps): ReactElement {
  const t = useText();
  const types = [...new Set(enemy.magicType)];
  return (
    <div className="parlour-combat-top">
      <div className="parlour-combat-plate">
        <h2 title={enemy.name}>{enemy.name}</h2>
        <p>
          <Lives lives={lives} most={enemy.lives} isStruck={isStruck} />
          <span
            role="img"
            aria-label={`${t('elements')}: ${types.map((type) => t(type)).join(', ')}`}
          >
            {types.map((type) => (
              <Sigil key={type} element={type} width="20" height="20" />
            ))}
          </span>
          <span>
            {t(enemy.physicality)} {enemy.powerBonus !== 0 && signed(enemy.powerBonus)}
          </span>
        </p>
      </div>
      <div className="parlour-combat-tools">{children}</div>
    </div>
  );
}
