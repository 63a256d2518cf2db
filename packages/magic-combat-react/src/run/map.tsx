import {
  bestRoute,
  leastCostOf,
  rewardOf,
  type Encounter,
  type Enemy,
  type Run,
  type Step,
} from '@parlour/magic-combat';
import { Check, Heart, Shield, Sword } from 'lucide-react';
import { memo, useId, useMemo, type KeyboardEvent, type ReactElement } from 'react';
import { Creature } from '../art/scene.tsx';
import { Sigil } from '../art/sigil.tsx';
import { Gem } from '../play/meters.tsx';
import { signed } from '../play/report.tsx';
import { useText } from '../text.ts';
import { isWarded, scoreOf, type Place, type Standing } from './standing.ts';

interface MapProps {
  run: Run;
  standings: Standing[][];
  picked: Place | null;
  onPick(place: Place): void;
  /** Enter was pressed on the picked enemy. */
  onEnter(): void;
}

const joins = (route: Step[], { stage, lane }: Place, next: number): boolean =>
  route[stage]?.lane === lane && route[stage + 1]?.lane === next;

/** The lines between enemies, in a unit square that the stylesheet turns and stretches. */
function Ways({
  run: { path, route },
  standings,
  best,
}: MapProps & { best: Step[] }): ReactElement {
  const pointOf = (stage: number, lane: number): string =>
    `${(lane + 0.5) / (path[stage]?.length ?? 1)} ${1 - (stage + 0.5) / path.length}`;
  const ways = path.flatMap((encounters, stage) =>
    encounters.flatMap(({ next }, lane) =>
      next.flatMap((to) => {
        const ends = [standings[stage]?.[lane], standings[stage + 1]?.[to]];
        const ifUntaken = ends.includes('missed') ? 'missed' : 'ahead';
        const isTaken = joins(route, { stage, lane }, to) || String(ends) === 'beaten,open';
        const d = `M${pointOf(stage, lane)}L${pointOf(stage + 1, to)}`;
        const kinds = [
          isTaken ? 'taken' : ifUntaken,
          ...(joins(best, { stage, lane }, to) ? ['best'] : []),
        ];
        return kinds.map((kind) => <path key={d + kind} d={d} data-way={kind} />);
      }),
    ),
  );
  return (
    <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      <g>{ways}</g>
    </svg>
  );
}

const changeAtBest = (enemy: Enemy): string => {
  const change = rewardOf(enemy) - (leastCostOf(enemy) ?? 0);
  return change === 0 ? '±0' : signed(change);
};

// A pick changes no tile, and sixteen creatures are slow to draw again.
const Tile = memo(function Tile({
  enemy,
  isOver,
}: {
  enemy: Enemy;
  isOver: boolean;
}): ReactElement {
  return (
    <span className="parlour-combat-tile" aria-hidden="true">
      <Creature enemy={enemy} viewBox="-85 -140 170 190" />
      <span>
        {enemy.magicType.map((type) => (
          <Sigil key={type} element={type} />
        ))}
        {isWarded(enemy) && <Shield />}
      </span>
      <span className="parlour-combat-facts">
        {!isOver && (
          <>
            <b>
              <Sword />
              {scoreOf(enemy)}
            </b>
            <b>
              <Heart />
              {enemy.lives}
            </b>
          </>
        )}
        <b data-fact="reward">
          <Gem />
          {isOver ? changeAtBest(enemy) : rewardOf(enemy)}
        </b>
      </span>
      <Check />
    </span>
  );
});

/** Every enemy of a run, as radio buttons. Once the run is over, it gives away the best route. */
export function PathMap(props: MapProps): ReactElement {
  const { run, standings, picked, onPick, onEnter } = props;
  const { path } = run;
  const t = useText();
  const group = useId();
  const isOver = run.result !== null;
  const best = useMemo(() => (isOver ? (bestRoute(path) ?? []) : []), [isOver, path]);

  function describe({ enemy, next }: Encounter, { stage, lane }: Place): string {
    const list = next.map((to) => path[stage + 1]?.[to]?.enemy.name).join(', ');
    return [
      enemy.name,
      t('run.stage', { stage: stage + 1, stages: path.length }),
      t(`run.${standings[stage]?.[lane] ?? 'missed'}`),
      best[stage]?.lane === lane && t('run.onBest'),
      isOver && t('run.atBest', { change: changeAtBest(enemy) }),
      list && t('run.leadsTo', { list }),
    ]
      .filter(Boolean)
      .join('. ');
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.repeat) {
      event.preventDefault();
      onEnter();
    }
  }

  return (
    <div
      className="parlour-combat-map"
      role="radiogroup"
      aria-label={t('run.path')}
      data-over={isOver}
    >
      <Ways {...props} best={best} />
      {path.map((encounters, stage) => (
        <div key={stage}>
          {encounters.map((encounter, lane) => (
            <label
              key={lane}
              data-standing={standings[stage]?.[lane]}
              data-best={best[stage]?.lane === lane}
            >
              <input
                type="radio"
                name={group}
                aria-label={describe(encounter, { stage, lane })}
                checked={picked?.stage === stage && picked.lane === lane}
                onChange={() => onPick({ stage, lane })}
                onKeyDown={onKeyDown}
              />
              <Tile enemy={encounter.enemy} isOver={isOver} />
            </label>
          ))}
        </div>
      ))}
    </div>
  );
}
