import type { Marks, Paragraph, Role } from '../../model.ts';
import { pixels, type Declared } from './cascade.ts';
import { isInk, isPaper, readColour } from '../../colours.ts';
import { attribute, classesOf, type Element } from './html.ts';

/** What an element hands down to its content. */
export interface Look extends Pick<Paragraph, 'role' | 'align' | 'indent' | 'backdrop'> {
  marks: Marks;
  keepsLines: boolean;
}

export const PLAIN: Look = {
  role: 'p',
  align: null,
  indent: 0,
  backdrop: null,
  keepsLines: false,
  marks: {
    bold: false,
    italic: false,
    underline: false,
    strike: false,
    shift: null,
    code: false,
    colour: null,
    highlight: null,
    backdrop: null,
    href: null,
  },
};

const BLOCKS = new Set(
  `p div h1 h2 h3 h4 h5 h6 li ul ol dl dt dd table caption tr td th blockquote pre center figure
  figcaption section article aside header footer main nav address details summary form`.split(
    /\s+/,
  ),
);

export const isBlock = ({ tagName }: Element): boolean => BLOCKS.has(tagName);

const BY_TAG: Record<string, Declared> = Object.assign(Object.create(null), {
  b: { 'font-weight': 'bold' },
  strong: { 'font-weight': 'bold' },
  i: { 'font-style': 'italic' },
  em: { 'font-style': 'italic' },
  cite: { 'font-style': 'italic' },
  u: { 'text-decoration': 'underline' },
  s: { 'text-decoration': 'line-through' },
  del: { 'text-decoration': 'line-through' },
  strike: { 'text-decoration': 'line-through' },
  sup: { 'vertical-align': 'super' },
  sub: { 'vertical-align': 'sub' },
  mark: { 'background-color': 'yellow' },
  center: { 'text-align': 'center' },
  blockquote: { 'margin-left': '48px' },
  dd: { 'margin-left': '48px' },
});

/** Half an inch, in pixels. */
export const INDENT = 48;
const DEEPEST_INDENT = 4;
const LINK_BLUE = '#1155cc';

function roleOf(element: Element): Role | undefined {
  if (/^h[1-6]$/.test(element.tagName)) {
    return element.tagName as Role;
  }
  const classes = element.tagName === 'p' || element.tagName === 'li' ? classesOf(element) : [];
  return (['title', 'subtitle'] as const).find((role) => classes.includes(role));
}

function marksOf(element: Element, get: (name: string) => string, outer: Marks, role: Role): Marks {
  const weight = get('font-weight');
  const style = get('font-style');
  const lines = get('text-decoration');
  const shift = { super: 'sup', sub: 'sub' } as const;
  const colour = readColour(get('color') || (attribute(element, 'color') ?? ''));
  const ground = readColour(get('background-color'));
  const shade = ground && !isPaper(ground) ? ground : null;
  const marks: Marks = {
    bold: weight ? weight.startsWith('bold') || Number(weight) >= 600 : outer.bold,
    italic: style ? /italic|oblique/.test(style) : outer.italic,
    underline: outer.underline || lines.includes('underline'),
    strike: outer.strike || lines.includes('line-through'),
    shift: shift[get('vertical-align') as keyof typeof shift] ?? outer.shift,
    code: outer.code,
    colour: colour ?? outer.colour,
    highlight: (isBlock(element) ? null : shade) ?? outer.highlight,
    backdrop: (isBlock(element) ? shade : null) ?? outer.backdrop,
    href: (element.tagName === 'a' ? attribute(element, 'href') : null) ?? outer.href,
  };
  if (colour && !marks.highlight && !marks.backdrop && isInk(colour, role !== 'p')) {
    marks.colour = null;
  }
  // A link gets the reader's own look.
  return marks.href === null
    ? marks
    : { ...marks, underline: false, colour: marks.colour === LINK_BLUE ? null : marks.colour };
}

function resolveLook(element: Element, declared: Declared, outer: Look): Look {
  const get = (property: string): string => {
    const value = declared[property] ?? BY_TAG[element.tagName]?.[property] ?? '';
    return value === 'inherit' || value === 'unset' ? '' : value;
  };
  const role = roleOf(element) ?? outer.role;
  const marks = marksOf(element, get, outer.marks, role);
  if (!isBlock(element)) {
    return { ...outer, marks };
  }
  const aligned = get('text-align') || attribute(element, 'align')?.toLowerCase();
  const align = (['center', 'right', 'justify'] as const).find((way) => way === aligned) ?? null;
  const steps = Math.max(0, Math.round((pixels(get('margin-left')) ?? 0) / INDENT));
  const startsAfresh = /^(li|td|th)$/.test(element.tagName);
  const shading = marks.backdrop === outer.marks.backdrop ? outer.backdrop : marks.backdrop;
  return {
    role,
    // A cell is shaded as a whole, and its paragraphs need not be.
    backdrop: /^t[dh]$/.test(element.tagName) ? null : shading,
    marks,
    align: aligned ? align : outer.align,
    indent: startsAfresh ? 0 : Math.min(outer.indent + steps, DEEPEST_INDENT),
    keepsLines: outer.keepsLines || element.tagName === 'pre',
  };
}

const known = new WeakMap<Look, Map<Declared, Look>>();

/** The cascade gives one object for each kind of element, so each kind's look is worked out once. */
export function lookOf(element: Element, declared: Declared, outer: Look): Look {
  if (element.attrs.some(({ name }) => name === 'href' || name === 'color' || name === 'align')) {
    return resolveLook(element, declared, outer);
  }
  const looks = known.get(outer) ?? new Map<Declared, Look>();
  const look = looks.get(declared) ?? resolveLook(element, declared, outer);
  known.set(outer, looks.set(declared, look));
  return look;
}
