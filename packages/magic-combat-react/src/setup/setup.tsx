import {
  BESTIARY,
  rankOf,
  type MagicCombatConfig,
  type MagicCombatView,
} from '@parlour/magic-combat';
import {
  Button,
  Choice,
  later,
  SettlingButton,
  Slider,
  useArrivalFocus,
  type SetupProps,
} from '@parlour/react';
import { Swords } from 'lucide-react';
import { useContext, useState, type ReactElement } from 'react';
import { PictureContext } from '../art/picture.ts';
import { Creature, Landscape } from '../art/scene.tsx';
import { runConfig } from '../run/config.ts';
import { useText } from '../text.ts';

const RunOptions = later(async () => (await import('./run-options.tsx')).RunOptions);

/** The choice of opponent and energy, or of a run. An enemy that the host gave is all that is on offer. */
export function MagicCombatSetup(props: SetupProps<MagicCombatConfig>): ReactElement {
  const { config, onConfigChange, onStart, onBack, unfinished } = props;
  const t = useText();
  const title = useArrivalFocus<HTMLHeadingElement>();
  const [mostEnergy] = useState(Math.max(10, config.energy));
  const picture = useContext(PictureContext);
  const rank = picture ? -1 : rankOf(config.enemy);
  const enemies = rank < 0 ? [config.enemy] : BESTIARY.map(({ enemy }) => enemy);
  const view = props.view as MagicCombatView | undefined;
  const isUnderWay = unfinished && view?.moves !== 0 && !props.isSideGame;
  const isRun = Boolean(config.run);
  const ifFight = unfinished ? 'startOver' : 'start';
  const Start = isUnderWay ? SettlingButton : Button;
  // The settings may still name the run in play, and a new one must not repeat it.
  const start = (): void =>
    isRun && props.onStartFrom ? void props.onStartFrom(runConfig(true), []) : onStart();
  return (
    <div className="parlour-combat">
      <Landscape className="parlour-combat-backdrop" enemy={config.enemy} />
      <div className="parlour-combat-veil">
        <div className="parlour-combat-setup">
          <div>
            <h2 ref={title} tabIndex={-1}>
              {t('title')}
            </h2>
            <p>{t(isRun ? 'run.rules' : 'rules')}</p>
          </div>
          {(rank >= 0 || isRun) && (
            <div className="parlour-combat-modes">
              <Choice
                label={t('mode')}
                hideLabel
                value={isRun}
                options={[
                  { value: false, label: t('oneFight') },
                  { value: true, label: t('run.name') },
                ]}
                onChange={(run) => onConfigChange(runConfig(run))}
              />
            </div>
          )}
          {isRun ? (
            <RunOptions onPlayBeside={props.onPlayBeside} />
          ) : (
            <>
              <Choice
                label={t('opponent')}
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
            </>
          )}
          <div className="parlour-combat-ways">
            {isUnderWay && (
              <small>{t(isRun || view?.run ? 'run.replaces' : 'startReplaces')}</small>
            )}
            {onBack && <Button onClick={onBack}>{t('back')}</Button>}
            <Start tone="primary" onClick={start}>
              <Swords />
              {t(isRun ? 'run.start' : ifFight)}
            </Start>
          </div>
        </div>
      </div>
    </div>
  );
}
