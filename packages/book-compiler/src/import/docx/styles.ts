import type { Role } from '../../model.ts';
import { attribute, childrenOf, type Element } from '../tree.ts';
import { child, childrenNamed } from '../xml.ts';

/** A paragraph's or a run's properties by name, such as `b` or `jc`. */
export type Properties = Map<string, Element>;

export type Purpose = Role | 'quote' | 'contents' | 'author';

interface Style {
  purpose: Purpose | undefined;
  paragraph: Properties;
  run: Properties;
}

export const valueOf = (element: Element | undefined): string | undefined =>
  attribute(element, 'val');

/** A switch such as `<w:b/>` is on unless it says otherwise. */
export const isOn = (element: Element | undefined): boolean =>
  element !== undefined && !/^(0|false|off|none)$/.test(valueOf(element) ?? '');

export const withOwn = (inherited: Properties, own: Element | undefined): Properties =>
  own
    ? new Map([...inherited, ...childrenOf(own).map((each) => [each.tagName, each] as const)])
    : inherited;

/** Word stores its own styles under English names. Other programs may store the names that they show. */
const PURPOSES: [Purpose, RegExp][] = [
  ['contents', /^(toc|contents|verzeichnis|inhaltsverzeichnis) ?(\d|heading|überschrift)$/],
  ['title', /^(title|titel|titre|título|titolo|tytuł|název|название|заголовок|标题|表題)$/],
  [
    'subtitle',
    /^(subtitle|date|untertitel|sous-titre|subtítulo|sottotitolo|ondertitel|podtytuł|подзаголовок|副标题|副題)$/,
  ],
  ['author', /^(author|autor|auteur)$/],
  ['caption', /^((image|table) )?caption$|^(beschriftung|légende|didascalia|bijschrift)$/],
  [
    'quote',
    /^((intense|block) )?quot(e|ations?)$|^(block text|zitat|citation|cita|citazione|citaat)$/,
  ],
  [
    'code',
    /^(source (code|text)|code( block)?|verbatim char|html (preformatted|code)|preformatted text|quelltext)$/,
  ],
  ['verse', /^(verse|poem|poetry|stanza|vers|gedicht|strophe)$/],
];
const HEADING =
  /^(?:heading|überschrift|titre|título|encabezado|titolo|kop|rubrik|overskrift|otsikko|nagłówek|nadpis|заголовок|标题|見出し) ?([1-9])$/;

const headingOf = (level: number): Role => `h${Math.min(level, 6)}` as Role;

/** Level 9 is body text. */
export function purposeByOutline(outline: Element | undefined): Purpose | undefined {
  const level = /^\d$/.exec(valueOf(outline) ?? '')?.[0];
  return (level && (level === '9' ? 'p' : headingOf(Number(level) + 1))) || undefined;
}

function purposeByName(name: string): Purpose | undefined {
  const level = HEADING.exec(name)?.[1];
  return level ? headingOf(Number(level)) : PURPOSES.find(([, names]) => names.test(name))?.[0];
}

const UNSTYLED: Style = { purpose: undefined, paragraph: new Map(), run: new Map() };
const LONGEST_CHAIN = 32;

export interface Styles {
  /** With all that it inherits. */
  of(id: string | undefined): Style;
  /** The document's own language. */
  lang: string | undefined;
}

export function readStyles(root: Element | undefined): Styles {
  const elements = new Map(
    childrenNamed(root, 'style').map((style) => [attribute(style, 'styleId'), style]),
  );
  const known = new Map<string, Style>();
  function resolve(id: string | undefined, depth = 0): Style {
    if (id === undefined || depth > LONGEST_CHAIN) {
      return UNSTYLED;
    }
    if (!known.has(id)) {
      const element = elements.get(id);
      const base = resolve(valueOf(child(element, 'basedOn')), depth + 1);
      const paragraph = child(element, 'pPr');
      known.set(id, {
        purpose:
          purposeByName((valueOf(child(element, 'name')) ?? id).toLowerCase()) ??
          purposeByOutline(child(paragraph, 'outlineLvl')) ??
          base.purpose,
        paragraph: withOwn(base.paragraph, paragraph),
        run: withOwn(base.run, child(element, 'rPr')),
      });
    }
    return known.get(id) as Style;
  }
  const defaults = child(child(child(root, 'docDefaults'), 'rPrDefault'), 'rPr');
  return { of: (id) => resolve(id), lang: valueOf(child(defaults, 'lang')) };
}
