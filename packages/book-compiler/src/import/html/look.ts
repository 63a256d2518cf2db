import type { Marks, Paragraph, Role, Script } from '../../model.ts';
import { pixels, type Declared } from './cascade.ts';
import { isInk, isPaper, readColour } from '../../colours.ts';
import { PLAIN_MARKS } from '../paragraphs.ts';
import { attribute, classesOf, parentOf, type Element } from '../tree.ts';

/** What an element hands down to its content. */
export interface Look extends Pick<
  Paragraph,
  'role' | 'align' | 'indent' | 'backdrop' | keyof Script
> {
  marks: Marks;
  keepsLines: boolean;
}

export const PLAIN: Look = {
  role: 'p',
  align: null,
  indent: 0,
  backdrop: null,
  keepsLines: false,
  marks: PLAIN_MARKS,
};

const BLOCKS = new Set(
  `p div h1 h2 h3 h4 h5 h6 li ul ol dl dt dd table caption tr td th blockquote pre center figure
  figcaption section article aside header footer main nav address details summary form hgroup`.split(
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
  dd: { 'margin-left': '48px' },
});

/** Half an inch, in pixels. */
export const INDENT = 48;
const DEEPEST_INDENT = 4;
const LINK_BLUE = '#1155cc';

const ROLE_BY_TAG = new Map<string, Role>([
  ['pre', 'code'],
  ['caption', 'caption'],
  ['figcaption', 'caption'],
  ['summary', 'summary'],
]);
const ROLE_BY_NAME: [Role, RegExp][] = [
  ['title', /^(Mso|parlour-book-)?title$/i],
  ['subtitle', /^(Mso|parlour-book-)?subtitle$/i],
  ['caption', /^(Mso|parlour-book-)?caption$/i],
];
const VERSE = /^(z3998:|parlour-book-)?(verse|poem|poetry|stanza|line-?(block|group))$/i;

function roleOf(element: Element): Role | undefined {
  const parent = parentOf(element);
  // Pandoc sets a document's title as a heading.
  if (element.tagName === 'h1' && parent && attribute(parent, 'id') === 'title-block-header') {
    return 'title';
  }
  if (/^h[1-6]$/.test(element.tagName)) {
    return element.tagName as Role;
  }
  if (!isBlock(element)) {
    return undefined;
  }
  const isParagraph = element.tagName === 'p' || element.tagName === 'li';
  const said = [...classesOf(element), ...(attribute(element, 'epub:type')?.split(' ') ?? [])];
  const saying = (names: RegExp): boolean => said.some((name) => names.test(name));
  return (
    ROLE_BY_TAG.get(element.tagName) ??
    (isParagraph ? ROLE_BY_NAME.find(([, names]) => saying(names))?.[0] : undefined) ??
    (saying(VERSE) ? 'verse' : undefined)
  );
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
    code: outer.code || (role !== 'code' && /^(code|kbd|samp|tt)$/.test(element.tagName)),
    lang: outer.lang,
    dir: outer.dir,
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

export function scriptOf(element: Element, declared: Declared): Script {
  const said = declared.direction ?? attribute(element, 'dir')?.toLowerCase();
  return {
    lang: attribute(element, 'lang') || attribute(element, 'xml:lang'),
    dir: said === 'rtl' || said === 'ltr' ? said : undefined,
  };
}

function resolveLook(element: Element, declared: Declared, outer: Look): Look {
  const get = (property: string): string => {
    const value = declared[property] ?? BY_TAG[element.tagName]?.[property] ?? '';
    return value === 'inherit' || value === 'unset' ? '' : value;
  };
  const role = roleOf(element) ?? outer.role;
  // Word colours what was inserted while changes were tracked.
  const isInsertion = element.tagName === 'ins' || classesOf(element).includes('msoIns');
  const marks = isInsertion ? outer.marks : marksOf(element, get, outer.marks, role);
  const { lang, dir } = scriptOf(element, declared);
  if (!isBlock(element)) {
    return { ...outer, marks: { ...marks, lang: lang ?? marks.lang, dir: dir ?? marks.dir } };
  }
  const aligned = get('text-align') || attribute(element, 'align')?.toLowerCase();
  const align = (['center', 'right', 'justify'] as const).find((way) => way === aligned) ?? null;
  const margin = element.tagName === 'blockquote' ? 0 : (pixels(get('margin-left')) ?? 0);
  const steps =
    Number(/^\d$/.exec(attribute(element, 'data-indent') ?? '')?.[0]) ||
    Math.max(0, Math.round(margin / INDENT));
  const startsAfresh = /^(li|td|th)$/.test(element.tagName);
  const shading = marks.backdrop === outer.marks.backdrop ? outer.backdrop : marks.backdrop;
  return {
    role,
    lang: lang ?? outer.lang,
    dir: dir ?? outer.dir,
    // A cell is shaded as a whole, and its paragraphs need not be.
    backdrop: /^t[dh]$/.test(element.tagName) ? null : shading,
    marks,
    align: aligned ? align : outer.align,
    indent: startsAfresh ? 0 : Math.min(outer.indent + steps, DEEPEST_INDENT),
    keepsLines: outer.keepsLines || element.tagName === 'pre',
  };
}

const OWN_LOOK = /^(href|color|align|dir|(xml:)?lang|epub:type|data-indent)$/;
const known = new WeakMap<Look, Map<Declared, Look>>();

/** The cascade gives one object for each kind of element, so each kind's look is worked out once. */
export function lookOf(element: Element, declared: Declared, outer: Look): Look {
  if (element.attrs.some(({ name }) => OWN_LOOK.test(name)) || element.tagName === 'h1') {
    return resolveLook(element, declared, outer);
  }
  const looks = known.get(outer) ?? new Map<Declared, Look>();
  const look = looks.get(declared) ?? resolveLook(element, declared, outer);
  known.set(outer, looks.set(declared, look));
  return look;
}
