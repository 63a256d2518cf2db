import { openLanes, type Encounter, type Run } from '@parlour/magic-combat';
import {
  Button,
  IconButton,
  useArrivalFocus,
  useBackCloses,
  useFeatures,
  useSound,
  withoutSecondTap,
} from '@parlour/react';
import { CircleHelp, SlidersHorizontal, Swords } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Landscape } from '../art/scene.tsx';
import { Energy } from '../play/meters.tsx';
import { useText } from '../text.ts';
import { Help } from './help.tsx';
import { PathMap } from './map.tsx';
import { Scout } from './scout.tsx';
import { PICK } from './sounds.ts';
import { standingsOf, type Place } from './standing.ts';
import { useTries } from './use-tries.ts';

interface TrailProps {
  run: Run;
  energy: number;
  onEnter(place: Place): void;
  /** Of a finished run: leads back to its ending. */
  onResult?: () => void;
  onSetup?: () => void;
}

/** The screen between fights, where the player plans the way. */
export function Trail({ run, energy, onEnter, onResult, onSetup }: TrailProps): ReactElement {
  const { path, route, par, seed } = run;
  const t = useText();
  const sound = useSound();
  const { guide } = useFeatures();
  const title = useArrivalFocus<HTMLHeadingElement>();
  const isPractice = useTries().some((tried) => tried.seed === seed) && !run.result;
  useBackCloses(onResult ?? null);
  const [isHelping, setHelping] = useState(false);
  const [lane, another] = openLanes(run);
  const onlyWay =
    lane !== undefined && another === undefined ? { stage: route.length, lane } : null;
  const [chosen, setChosen] = useState<Place | null>(null);
  const picked = chosen ?? onlyWay;

  const standings = standingsOf(run);
  const standing = picked && standings[picked.stage]?.[picked.lane];
  const enemy = picked && path[picked.stage]?.[picked.lane]?.enemy;
  const guardian = (path.at(-1)?.[0] as Encounter).enemy;
  const ifPlaying = route.length === 0 ? 'run.intro' : 'run.fork';
  const enter = (): void => (picked && standing === 'open' ? onEnter(picked) : undefined);
  function pick(place: Place): void {
    sound?.(PICK);
    setChosen(place);
  }

  return (
    <section className="parlour-combat" aria-label={t('run.name')}>
      <Landscape className="parlour-combat-backdrop" enemy={guardian} />
      <div className="parlour-combat-trail">
        <header>
          <h2 ref={title} tabIndex={-1}>
            {run.result
              ? t('run.showBest')
              : t('run.stage', { stage: route.length + 1, stages: path.length })}{' '}
            <small>
              {t('run.par', { par })}
              {isPractice && ` · ${t('run.practice')}`}
            </small>
          </h2>
          <Energy energy={energy} />
          <div className="parlour-combat-tools">
            {guide && (
              <IconButton
                label={t('run.help')}
                aria-haspopup="dialog"
                onClick={() => setHelping(true)}
              >
                <CircleHelp />
              </IconButton>
            )}
            {onSetup && (
              <IconButton label={t('settings')} onClick={onSetup}>
                <SlidersHorizontal />
              </IconButton>
            )}
          </div>
        </header>
        <PathMap {...{ run, standings, picked }} onPick={pick} onEnter={enter} />
        <div className="parlour-combat-scout">
          <div role="status">
            {enemy ? (
              <Scout enemy={enemy} />
            ) : (
              <p>{t(run.result ? 'run.review' : ifPlaying, { par })}</p>
            )}
          </div>
          {onResult && <Button onClick={withoutSecondTap(onResult)}>{t('result')}</Button>}
          {!onResult && standing === 'open' && (
            <Button tone="primary" onClick={withoutSecondTap(enter)}>
              <Swords />
              {t('run.fight')}
            </Button>
          )}
          {!onResult && standing && standing !== 'open' && <small>{t(`run.${standing}`)}</small>}
        </div>
      </div>
      {isHelping && <Help onClose={() => setHelping(false)} />}
    </section>
  );
}
