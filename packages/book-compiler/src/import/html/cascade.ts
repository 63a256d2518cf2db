import type { Container } from 'postcss';
import parseCss from 'postcss-safe-parser';
import type { Item } from '../../model.ts';
import { attribute, classesOf, type Element } from '../tree.ts';

/** The properties set on an element itself, before inheritance. */
export type Declared = Partial<Record<string, string>>;

export interface Cascade {
  of(element: Element): Declared;
  /** How a list with this class counts. An export says so in a rule for its items' `:before`. */
  numerals(listClass: string): Item['numerals'];
}

interface Declaration {
  property: string;
  value: string;
  /** Importance, then specificity. Equal weights go by `order`. */
  weight: number;
  order: number;
}

interface Rule {
  /** Each is a tag's name, `.class` or `#id`, and all must fit. */
  needs: string[];
  declarations: Declaration[];
}

const INLINE = 1e6;
const IMPORTANT = 1e7;
const COMPOUND = /^([a-z][a-z0-9]*)?([.#][\w-]+)*$/i;
const COUNTER = /^\.([\w-]+)\s*>\s*li::?before$/;
const NUMERALS: Record<string, Item['numerals']> = {
  'lower-latin': 'a',
  'lower-alpha': 'a',
  'upper-latin': 'A',
  'upper-alpha': 'A',
  'lower-roman': 'i',
  'upper-roman': 'I',
};

function longhands(property: string, value: string): [string, string][] {
  switch (property) {
    case 'font':
      return [
        ['font-weight', /(?:^|\s)(bold|[1-9]00)\s/.exec(value)?.[1] ?? 'normal'],
        ['font-style', /\b(italic|oblique)\b/.exec(value)?.[1] ?? 'normal'],
      ];
    case 'margin': {
      const [top = '0', right = top, , left = right] = value.split(/\s+/);
      return [
        ['margin-top', top],
        ['margin-left', left],
      ];
    }
    case 'background':
      return [['background-color', value]];
    case 'text-decoration-line':
      return [['text-decoration', value]];
    case '-webkit-transform':
      return [['transform', value]];
    default:
      return [[property, value]];
  }
}

// Without `map: false`, the parser would read whatever file a source map comment names.
const parse = (css: string): Container => parseCss(css, { map: false }) as Container;

function declarationsIn(container: Container, weight: number, order: number): Declaration[] {
  return (container.nodes ?? []).flatMap((node) =>
    node.type === 'decl'
      ? longhands(node.prop.toLowerCase(), node.value.trim().toLowerCase()).map(
          ([property, value]) => ({
            property,
            value,
            weight: weight + (node.important ? IMPORTANT : 0),
            order,
          }),
        )
      : [],
  );
}

const specificity = (needs: string[]): number =>
  needs.reduce((sum, need) => sum + (need[0] === '#' ? 1e4 : need[0] === '.' ? 100 : 1), 0);

/** Resolves selectors of a tag, classes and an id, which are all that exports style text with. */
export function readCascade(css: string): Cascade {
  const rules = new Map<string, Rule[]>();
  const numerals = new Map<string, Item['numerals']>();
  (parse(css).nodes ?? []).forEach((node, order) => {
    for (const selector of node.type === 'rule' ? node.selectors : []) {
      const needs =
        selector.replace(/^\w+/, (tag) => tag.toLowerCase()).match(/[.#]?[\w-]+/g) ?? [];
      const last = needs.at(-1);
      const declarations = declarationsIn(node as Container, specificity(needs), order);
      const list = COUNTER.exec(selector)?.[1];
      if (last && COMPOUND.test(selector)) {
        const others = rules.get(last) ?? [];
        others.push({ needs, declarations });
        rules.set(last, others);
      } else if (list) {
        const content = declarations.find(({ property }) => property === 'content')?.value ?? '';
        const style = /,\s*([\w-]+)\)[^)]*$/.exec(content)?.[1];
        if (style) {
          numerals.set(list, NUMERALS[style] ?? '1');
        }
      }
    }
  });

  function resolve(traits: string[], style: string): Declared {
    const fromSheet = traits
      .flatMap((trait) => rules.get(trait) ?? [])
      .filter(({ needs }) => needs.every((need) => traits.includes(need)))
      .flatMap(({ declarations }) => declarations);
    const all = [...fromSheet, ...(style ? declarationsIn(parse(style), INLINE, 0) : [])];
    all.sort((a, b) => a.weight - b.weight || a.order - b.order);
    return Object.fromEntries(all.map(({ property, value }) => [property, value]));
  }

  // A book has thousands of spans and a few dozen kinds of them.
  const known = new Map<string, Declared>();
  return {
    of(element) {
      const style = attribute(element, 'style') ?? '';
      const id = `#${attribute(element, 'id')}`;
      const own = [element.tagName, rules.has(id) ? id : ''];
      const key = `${own.join('')}\n${attribute(element, 'class')}\n${style}`;
      const declared =
        known.get(key) ?? resolve([...own, ...classesOf(element).map((name) => `.${name}`)], style);
      known.set(key, declared);
      return declared;
    },
    numerals: (listClass) => numerals.get(listClass) ?? '1',
  };
}

const PIXELS: Record<string, number> = { '': 1, px: 1, pt: 4 / 3, in: 96, cm: 37.8, em: 16 };

/** A CSS length in pixels, or `null` if it is none or is relative. */
export function pixels(length = ''): number | null {
  const [, amount, unit = ''] = /^(-?[\d.]+)(px|pt|in|cm|em)?$/.exec(length) ?? [];
  const result = Number(amount) * (PIXELS[unit] ?? 1);
  return Number.isFinite(result) ? result : null;
}
