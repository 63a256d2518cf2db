import type { MagicCombatConfig } from '@parlour/magic-combat';
import {
  Button,
  Choice,
  defineText,
  Slider,
  useArrivalFocus,
  type SetupProps,
} from '@parlour/react';
import { Swords } from 'lucide-react';
import { useContext, useState, type ReactElement } from 'react';
import { BESTIARY, rankOf } from './bestiary.ts';
import { PictureContext } from './picture.ts';
import { Creature, Landscape } from './scene.tsx';
import { useText } from './text.ts';

const useSetupText = defineText('parlour-magic-combat', {
  en: {
    title: 'Magic Combat',
    rules:
      'Beat the enemy’s score to take a life. An element that counters the enemy adds 2. Falling short costs energy.',
    opponent: 'Opponent',
    back: 'Back',
    start: 'Start',
    startOver: 'Start a new fight',
  },
  de: {
    title: 'Magisches Duell',
    rules:
      'Übertriff die Punkte des Gegners, um ihm ein Leben zu nehmen. Ein Element, das ihn kontert, bringt 2 mehr. Unterliegen kostet Energie.',
    opponent: 'Gegner',
    back: 'Zurück',
    start: 'Los geht’s',
    startOver: 'Neuen Kampf beginnen',
  },
});

/** The choice of opponent and energy. An enemy that the host gave is the only one on offer. */
export function MagicCombatSetup(props: SetupProps<MagicCombatConfig>): ReactElement {
  const { config, onConfigChange, onStart, onBack, unfinished } = props;
  const t = useText();
  const s = useSetupText();
  const title = useArrivalFocus<HTMLHeadingElement>();
  const [mostEnergy] = useState(Math.max(10, config.energy));
  const picture = useContext(PictureContext);
  const rank = picture ? -1 : rankOf(config.enemy);
  const enemies = rank < 0 ? [config.enemy] : BESTIARY.map(({ enemy }) => enemy);
  return (
    <div className="parlour-combat">
      <Landscape className="parlour-combat-backdrop" enemy={config.enemy} />
      <div className="parlour-combat-veil">
        <div className="parlour-combat-setup">
          <div>
            <h2 ref={title} tabIndex={-1}>
              {s('title')}
            </h2>
            <p>{s('rules')}</p>
          </div>
          <Choice
            label={s('opponent')}
            hideLabel
            value={Math.max(rank, 0)}
            options={enemies.map((enemy, value) => ({
              value,
              label: enemy.name,
              picture: picture ? <img src={picture} alt="" /> : <Creature enemy={enemy} />,
            }))}
            onChange={(at) =>
              onConfigChange({ energy: config.energy, enemy: enemies[at] ?? config.enemy })
            }
          />
          <Slider
            label={t('energy')}
            min={1}
            max={mostEnergy}
            value={config.energy}
            onChange={(energy) => onConfigChange({ ...config, energy })}
          />
          <div className="parlour-combat-ways">
            {onBack && <Button onClick={onBack}>{s('back')}</Button>}
            <Button tone="primary" onClick={onStart}>
              <Swords />
              {s(unfinished ? 'startOver' : 'start')}
            </Button>
          </div>
        </div>
      </div>
    </div>
  );
}
