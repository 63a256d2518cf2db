import { BESTIARY, rankOf } from '@parlour/magic-combat';
import { Button, later, useSnapshot, withoutSecondTap } from '@parlour/react';
import { Route } from 'lucide-react';
import { useContext, useMemo, useState, type ReactElement } from 'react';
import { Hud } from './hud.tsx';
import { PictureContext } from '../art/picture.ts';
import { sceneOf } from '../art/scene.tsx';
import { useText } from '../text.ts';
import type { MagicCombatPlayProps } from './use-fight.ts';

const RunPlay = later(async () => (await import('../run/run-play.tsx')).RunPlay);

/** A fight with its own scenery, or a run of them, on any session. */
export function MagicCombatPlay(props: MagicCombatPlayProps): ReactElement {
  const { view, round } = useSnapshot(props.session);
  return view.run ? (
    // The box keeps its place while the run's screens load.
    <div className="parlour-combat">
      <RunPlay key={round} {...props} />
    </div>
  ) : (
    <SingleFight {...props} />
  );
}

function SingleFight({ session, onSetup, onStartOwn }: MagicCombatPlayProps): ReactElement {
  const t = useText();
  const { view, round, mayControl } = useSnapshot(session);
  const { enemy } = view;
  const given = useContext(PictureContext);
  const [broken, setBroken] = useState<string>();
  const picture = given === broken ? undefined : given;
  const scene = useMemo(
    () =>
      picture
        ? {
            backdrop: <img className="parlour-combat-backdrop" src={picture} alt="" />,
            figure: (
              <img
                className="parlour-combat-figure"
                src={picture}
                alt=""
                onError={() => setBroken(picture)}
              />
            ),
          }
        : sceneOf(enemy),
    [picture, enemy],
  );

  const rank = rankOf(enemy);
  const known = BESTIARY[rank];
  const next = known && !given && BESTIARY[rank + 1];
  const again = { label: t('again'), take: () => void session.restart() };
  const settings = onSetup ? [{ label: t('settings'), take: onSetup }] : [];
  const defeat = mayControl ? [again, ...settings] : [];
  const victory =
    next && onSetup
      ? [{ label: t('next'), take: () => void session.restart({ enemy: next.enemy }) }, again]
      : defeat;
  // A host's own enemy, and a game from a link, stay as they were given.
  const offersRun = known && !given && onSetup && !onStartOwn;
  const run = { label: t('run.offer'), take: () => void session.restart({ run: true }) };
  return (
    <Hud
      key={round}
      {...{ session, scene }}
      description={known && t(known.id)}
      onQuit={onSetup}
      ways={{ victory: offersRun ? [...victory, run] : victory, defeat }}
      offer={
        offersRun && (
          <Button className="parlour-combat-offer" onClick={withoutSecondTap(run.take)}>
            <Route />
            {run.label}
          </Button>
        )
      }
    />
  );
}
