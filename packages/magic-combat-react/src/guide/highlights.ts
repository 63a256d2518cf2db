import {
  COUNTERS,
  ELEMENTS,
  matchupOf,
  SPELLS,
  type Enemy,
  type MagicElement,
  type Matchup,
} from '@parlour/magic-combat';

export type Highlight = Matchup['kind'];

export const ARROWS = ELEMENTS.flatMap((from) => COUNTERS[from].map((to) => ({ from, to })));

/** How the magic circle's nodes and arrows are lit. `neutral` ones are faded. */
export interface Highlights {
  /** The elements marked white. */
  own: MagicElement[];
  node(element: MagicElement): Highlight;
  arrow(from: MagicElement, to: MagicElement): Highlight;
}

function highlight(isGood: boolean, isBad: boolean): Highlight {
  if (isGood) {
    return isBad ? 'double-edged' : 'advantage';
  }
  return isBad ? 'threat' : 'neutral';
}

export const isSpell = (element: MagicElement): boolean =>
  SPELLS.some((spell) => spell === element);

export const elementHighlights = (pointed: MagicElement): Highlights => ({
  own: [pointed],
  node: (element) =>
    highlight(COUNTERS[pointed].includes(element), COUNTERS[element].includes(pointed)),
  arrow: (from, to) => highlight(from === pointed, to === pointed),
});

/** Only what can happen in the fight: the player never casts Darkness or Undead. */
export const enemyHighlights = (enemy: Enemy): Highlights => ({
  own: enemy.magicType,
  node: (element) => (isSpell(element) ? matchupOf(enemy, element).kind : 'neutral'),
  arrow: (from, to) =>
    highlight(
      isSpell(from) && matchupOf(enemy, from).exploits.includes(to),
      isSpell(to) && matchupOf(enemy, to).counteredBy.includes(from),
    ),
});
