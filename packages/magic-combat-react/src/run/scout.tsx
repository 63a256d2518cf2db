import { rewardOf, type Enemy } from '@parlour/magic-combat';
import { Heart, Shield, Sword } from 'lucide-react';
import type { ReactElement } from 'react';
import { Creature } from '../art/scene.tsx';
import { Sigil } from '../art/sigil.tsx';
import { Gem } from '../play/meters.tsx';
import { signed } from '../play/report.tsx';
import { useText } from '../text.ts';
import { edgesOver, isWarded, scoreOf } from './standing.ts';

/** All that is needed to work out what an enemy will cost, but not the answer. */
export function Scout({ enemy }: { enemy: Enemy }): ReactElement {
  const t = useText();
  const edges = edgesOver(enemy);
  return (
    <>
      <Creature enemy={enemy} />
      <h3>
        {enemy.name} <small>{enemy.magicType.map((type) => t(type)).join(' · ')}</small>
      </h3>
      <p className="parlour-combat-facts">
        <b>
          <Sword />
          {t('run.scores', { score: scoreOf(enemy) })}{' '}
        </b>
        <b>
          <Heart />
          {t('run.lives', { lives: enemy.lives })}{' '}
        </b>
        <b data-fact="reward">
          <Gem />
          {t('run.pays', { reward: rewardOf(enemy) })}{' '}
        </b>
      </p>
      <p className="parlour-combat-edges">
        {edges.map(({ spell, edge }) => (
          <span key={spell}>
            <Sigil element={spell} />
            {t(spell)} <b>{signed(edge)} </b>
          </span>
        ))}
        {edges.length === 0 && (
          <span>
            {isWarded(enemy) && <Shield />}
            {t(isWarded(enemy) ? 'run.warded' : 'run.noEdge')}
          </span>
        )}
      </p>
    </>
  );
}
