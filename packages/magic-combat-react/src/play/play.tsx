import { BESTIARY, rankOf } from '@parlour/magic-combat';
import { useSnapshot } from '@parlour/react';
import { useContext, useMemo, useState, type ReactElement } from 'react';
import { Hud } from './hud.tsx';
import { PictureContext } from '../art/picture.ts';
import { Creature, Landscape } from '../art/scene.tsx';
import { useText } from '../text.ts';
import type { MagicCombatPlayProps } from './use-fight.ts';

/** A fight with its own scenery, on any session. */
export function MagicCombatPlay({ session, onSetup }: MagicCombatPlayProps): ReactElement {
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
        : {
            backdrop: <Landscape className="parlour-combat-backdrop" enemy={enemy} />,
            figure: <Creature className="parlour-combat-figure" enemy={enemy} />,
          },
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
  return (
    <Hud
      key={round}
      {...{ session, scene }}
      description={known && t(known.id)}
      onQuit={onSetup}
      ways={{ victory, defeat }}
    />
  );
}
