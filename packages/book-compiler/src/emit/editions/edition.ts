import { readFileSync } from 'node:fs';
import type { Book, Picture } from '@parlour/book';
import type { Element } from 'hast';
import { element, text } from '../markup.ts';
import type { Words } from '../words.ts';

/** What the print edition and the EPUB are both made from. */
export interface Edition {
  book: Omit<Book, 'version'>;
  blurb: string;
  tags: string[];
  /** Each chapter's top elements, sanitised. */
  bodies: Element[][];
  hasIntro: boolean;
  /** The pictures of its equations. */
  symbols: Picture[];
  /** The book's folder on the site, if the site's address is known. */
  url: string | undefined;
  t: Words;
}

/** Our stylesheets of these names, and then the author's accent and typeface. */
export function stylesOf({ book: { look } }: Edition, ...names: string[]): string {
  const { accent, typeface = 'serif' } = look ?? {};
  const faces = new Map([
    ['serif', ''],
    ['sans', 'sans-serif'],
    ['clear', 'Verdana, sans-serif'],
  ]);
  const face = faces.get(typeface) ?? `'${typeface}', serif`;
  return [
    ...names.map((name) => readFileSync(new URL(`../../${name}.css`, import.meta.url), 'utf8')),
    accent && `h1, h2, a, hr { color: ${accent.light}; }`,
    face && `html body { font-family: ${face}; }`,
  ]
    .filter(Boolean)
    .join('\n');
}

export const titleLines = ({ book: { title, author } }: Edition): Element[] => [
  element('h1', {}, [text(title)]),
  ...(author ? [element('p', {}, [text(author)])] : []),
];

/** What comes before the first heading has none of its own. */
export function headingOf({ book, hasIntro }: Edition, index: number): Element[] {
  const { title = '', depth, lang, dir } = book.chapters[index] ?? {};
  return hasIntro && index === 0
    ? []
    : [element(depth ? 'h2' : 'h1', { lang, dir }, [text(title)])];
}

/** The chapters as a list of links, with each part's chapters within it. */
export function listOfChapters({ book }: Edition, hrefOf: (index: number) => string): Element {
  const list = element('ol');
  book.chapters.forEach(({ title, depth }, index) => {
    const item = element('li', {}, [element('a', { href: hrefOf(index) }, [text(title)])]);
    const part = depth && (list.children.at(-1) as Element | undefined);
    const holder = part ? ((part.children[1] ??= element('ol')) as Element) : list;
    holder.children.push(item);
  });
  return list;
}
