import { bestTry, type Enemy, type Run, type RunTry } from '@parlour/magic-combat';
import { IconButton, ReplaceableResults, SettlingButton, useArrivalFocus } from '@parlour/react';
import { SlidersHorizontal } from 'lucide-react';
import { useId, type ReactElement } from 'react';
import { Creature, Landscape } from '../art/scene.tsx';
import type { WayOn } from '../play/ending.tsx';
import { Gem } from '../play/meters.tsx';
import type { MagicCombatPlayProps } from '../play/use-fight.ts';
import { useText } from '../text.ts';
import { Stars } from './stars.tsx';
import { useScoreText, useTries } from './use-tries.ts';

const DAWN: Pick<Enemy, 'magicType' | 'physicality'> = {
  magicType: ['Sun', 'Water'],
  physicality: 'Light',
};
const NIGHT: typeof DAWN = { magicType: ['Darkness'], physicality: 'Light' };

/** The sun comes up behind the pass, or else the moon. */
function Sky({ isWon }: { isWon: boolean }): ReactElement {
  const id = useId().replace(/\W/g, '');
  const colour = isWon ? '#ffd978' : '#b9a5e8';
  return (
    <Landscape
      className="parlour-combat-backdrop"
      enemy={isWon ? DAWN : NIGHT}
      viewBox="0 10 800 360"
    >
      <radialGradient id={id} gradientUnits="userSpaceOnUse" cx="0" cy="0" r={isWon ? 400 : 130}>
        <stop stopColor={colour} stopOpacity={isWon ? 0.95 : 0.5} />
        <stop offset="1" stopColor={isWon ? '#ff7a3c' : colour} stopOpacity="0" />
      </radialGradient>
      <g transform="translate(400 175)">
        <g className="parlour-combat-sun" fill={`url(#${id})`}>
          <circle r="400" />
          {isWon &&
            Array.from({ length: 18 }, (_, ray) => (
              <path
                key={ray}
                d="M0 0-22-400h44Z"
                opacity="0.45"
                transform={`rotate(${ray * 20})`}
              />
            ))}
          {isWon ? (
            <circle r="58" fill="#fff6d6" />
          ) : (
            <path d="M8-46a46 46 0 1 0 36 60A40 40 0 0 1 8-46Z" fill="#e9e0ff" />
          )}
        </g>
      </g>
    </Landscape>
  );
}

/** The enemies that were beaten, each with the energy that was left after it. */
function Roll({ run: { path, route } }: { run: Run }): ReactElement {
  const t = useText();
  return (
    <div className="parlour-combat-roll">
      {path.map((encounters, stage) => {
        const step = route[stage];
        const enemy = step && encounters[step.lane]?.enemy;
        return enemy ? (
          <span
            key={stage}
            role="img"
            aria-label={t('run.step', { name: enemy.name, energy: step.energy })}
          >
            <Creature enemy={enemy} viewBox="-85 -140 170 170" />
            <b>
              <Gem />
              {step.energy}
            </b>
          </span>
        ) : (
          <span key={stage} />
        );
      })}
    </div>
  );
}

/** How this try stands among the player's others. */
function Comparison({ ended }: { ended: RunTry }): ReactElement | null {
  const t = useText();
  const scoreText = useScoreText();
  const tries = useTries();
  const first = tries.find(({ seed }) => seed === ended.seed);
  const best = bestTry(tries);
  if (first && first.energy !== ended.energy) {
    return <small>{t('run.firstTry', { score: scoreText(first) })}</small>;
  }
  return (
    best && (
      <small>{best === first ? t('run.isBest') : t('run.best', { score: scoreText(best) })}</small>
    )
  );
}

interface FinaleProps extends Pick<MagicCombatPlayProps, 'session' | 'onSetup'> {
  run: Run;
  ended: RunTry;
  lastEnemy: Enemy;
  ways: WayOn[];
}

/** The end of a run, won or lost. */
export function Finale({
  session,
  onSetup,
  run,
  ended,
  lastEnemy,
  ways,
}: FinaleProps): ReactElement {
  const t = useText();
  const scoreText = useScoreText();
  const title = useArrivalFocus<HTMLHeadingElement>();
  const isWon = run.result === 'victory';
  const ifWon = ended.energy === ended.par ? 'run.parTitle' : 'run.wonTitle';
  return (
    <section className="parlour-combat" aria-label={t('run.name')}>
      <div className="parlour-combat-finale" data-won={isWon}>
        <div className="parlour-combat-sky">
          <Sky isWon={isWon} />
          {isWon && <Stars tried={ended} />}
        </div>
        <ReplaceableResults {...{ session, onSetup }}>
          <div className="parlour-combat-account">
            <h2 ref={title} tabIndex={-1}>
              {t(isWon ? ifWon : 'run.lostTitle')}
            </h2>
            <p>{t(isWon ? 'run.wonText' : 'run.lostText', { name: lastEnemy.name })}</p>
            <Roll run={run} />
            <p>
              <strong>{isWon ? scoreText(ended) : t('run.par', { par: ended.par })}</strong>{' '}
              <Comparison ended={ended} />
            </p>
            <div className="parlour-combat-ways">
              {ways.map(({ label, take }, at) => (
                <SettlingButton key={label} tone={at === 0 ? 'primary' : 'plain'} onClick={take}>
                  {label}
                </SettlingButton>
              ))}
            </div>
          </div>
        </ReplaceableResults>
        {onSetup && (
          <IconButton label={t('settings')} onClick={onSetup}>
            <SlidersHorizontal />
          </IconButton>
        )}
      </div>
    </section>
  );
}
