import {
  matchupOf,
  openLanes,
  SPELLS,
  STRENGTHS,
  type Enemy,
  type Run,
  type Spell,
} from '@parlour/magic-combat';

/** Where an enemy stands on the path. */
export interface Place {
  stage: number;
  lane: number;
}

export type Standing = 'beaten' | 'open' | 'ahead' | 'missed';

/** How the player stands to each enemy, by stage and lane. */
export function standingsOf(run: Run): Standing[][] {
  let reachable = openLanes(run);
  return run.path.map((encounters, stage) => {
    const step = run.route[stage];
    if (step) {
      return encounters.map((_, lane) => (lane === step.lane ? 'beaten' : 'missed'));
    }
    const here = reachable;
    reachable = here.flatMap((lane) => encounters[lane]?.next ?? []);
    const ifReachable = stage === run.route.length ? 'open' : 'ahead';
    return encounters.map((_, lane) => (here.includes(lane) ? ifReachable : 'missed'));
  });
}

/** What an enemy scores against an element that it does not counter. */
export const scoreOf = ({ physicality, powerBonus }: Enemy): number =>
  STRENGTHS.indexOf(physicality) + 1 + powerBonus;

export const isWarded = ({ magicConfig }: Enemy): boolean =>
  !magicConfig.givesWeakness.includes(true);

/** The elements that gain more points against an enemy than they give it, best first. */
export const edgesOver = (enemy: Enemy): { spell: Spell; edge: number }[] =>
  SPELLS.map((spell) => {
    const { weakness, bonus } = matchupOf(enemy, spell);
    return { spell, edge: weakness - bonus };
  })
    .filter(({ edge }) => edge > 0)
    .sort((a, b) => b.edge - a.edge);
