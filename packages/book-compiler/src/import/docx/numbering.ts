import type { Item } from '../../model.ts';
import { attribute, wholeNumber, type Element } from '../tree.ts';
import { child, childrenNamed } from '../xml.ts';
import { valueOf, type Styles } from './styles.ts';

const NUMERALS = new Map<string, Item['numerals']>([
  ['lowerLetter', 'a'],
  ['upperLetter', 'A'],
  ['lowerRoman', 'i'],
  ['upperRoman', 'I'],
]);

/** Counts a paragraph into its list. One with no marker `continues` the item above it. */
export type Numbering = (numPr: Element | undefined) => Omit<Item, 'blocks'> | 'continues' | null;

const byAttribute = (elements: Element[], name: string): Map<string | undefined, Element> =>
  new Map(elements.map((element) => [attribute(element, name), element]));

export function readNumbering(root: Element | undefined, styles: Styles): Numbering {
  const lists = byAttribute(childrenNamed(root, 'num'), 'numId');
  const definitions = byAttribute(childrenNamed(root, 'abstractNum'), 'abstractNumId');
  const definitionOf = (list: string | undefined): Element | undefined =>
    definitions.get(valueOf(child(lists.get(list), 'abstractNumId')));
  /** Lists of one definition count on from one another, unless one says where it starts. */
  const counters = new Map<Element, number[]>();
  const begun = new Set<Element>();

  return (numPr) => {
    const list = valueOf(child(numPr, 'numId'));
    const own = definitionOf(list);
    if (!list || !own) {
      return null;
    }
    const linked = styles.of(valueOf(child(own, 'numStyleLink'))).paragraph.get('numPr');
    const definition = definitionOf(valueOf(child(linked, 'numId'))) ?? own;
    const depth = Math.max(0, Math.min(wholeNumber(valueOf(child(numPr, 'ilvl'))) ?? 0, 8));
    const isHere = (element: Element): boolean => attribute(element, 'ilvl') === String(depth);
    const override = childrenNamed(lists.get(list), 'lvlOverride').find(isHere);
    const level = child(override, 'lvl') ?? childrenNamed(definition, 'lvl').find(isHere);
    const format = valueOf(child(level, 'numFmt')) ?? 'decimal';
    if (format === 'none' || valueOf(child(level, 'lvlText')) === ' ') {
      return 'continues';
    }
    const counts = counters.get(definition) ?? [];
    counters.set(definition, counts);
    const restart = wholeNumber(valueOf(child(override, 'startOverride')));
    const start = restart ?? wholeNumber(valueOf(child(level, 'start'))) ?? 1;
    const startsAgain = override && restart !== undefined && !begun.has(override);
    const count = startsAgain ? start : (counts[depth] ?? start - 1) + 1;
    if (override) {
      begun.add(override);
    }
    counts.length = depth;
    counts[depth] = count;
    const number = format === 'bullet' ? null : count;
    return {
      type: 'item',
      list: number === null ? 'bullets' : list,
      depth,
      number,
      numerals: NUMERALS.get(format) ?? '1',
    };
  };
}
