import { isInk, isPaper, readColour } from '../../colours.ts';
import { quote } from '../../fault.ts';
import type { Marks, Run } from '../../model.ts';
import { PLAIN_MARKS } from '../paragraphs.ts';
import { attribute, childrenOf, textIn, type Element } from '../tree.ts';
import { child } from '../xml.ts';
import { drawn, readPictures } from './drawings.ts';
import { noteId, type Reader } from './reader.ts';
import { textOfPart } from './revisions.ts';
import { isOn, valueOf, withOwn, type Properties } from './styles.ts';

/** What one paragraph holds. */
export interface Content {
  runs: Run[];
  bookmarks: string[];
  /** Text boxes, which are read after it. */
  boxes: Element[];
  hasRule: boolean;
}

/** What a paragraph or a link hands down to its runs. */
interface Around {
  properties: Properties;
  backdrop: string | null;
  isCode: boolean;
  href: string | null;
}

export function shadeOf(shading: Element | undefined): string | null {
  const shade = readColour(`#${attribute(shading, 'fill')}`);
  return shade && !isPaper(shade) ? shade : null;
}

function linkOfField(instruction: string): string | null {
  const address = /^\s*HYPERLINK\s+(?:"([^"]*)"|([^\s\\]+))/.exec(instruction);
  const bookmark = /^\s*HYPERLINK\b.*\\l\s+"([^"]*)"|^\s*REF\s+(\S+).*\\h/.exec(instruction);
  return (
    `${address?.[1] ?? address?.[2] ?? ''}${bookmark ? `#${bookmark[1] ?? bookmark[2]}` : ''}` ||
    null
  );
}

function marksOf(reader: Reader, run: Element, around: Around): Marks {
  const own = child(run, 'rPr');
  const style = reader.styles.of(valueOf(child(own, 'rStyle')));
  const properties = withOwn(new Map([...around.properties, ...style.run]), own);
  const has = (name: string): boolean => isOn(properties.get(name));
  const isRtl = has('rtl') && /[\p{sc=Hebr}\p{sc=Arab}]/u.test(textIn(run));
  const href = reader.fields.map(linkOfField).filter(Boolean).at(-1) ?? around.href;
  const highlight =
    readColour(valueOf(properties.get('highlight')) ?? '') ?? shadeOf(properties.get('shd'));
  const colour = readColour(`#${valueOf(properties.get('color'))}`);
  const isChosen = colour && !href && (highlight || around.backdrop || !isInk(colour, false));
  const shift = /^(sup|sub)/.exec(valueOf(properties.get('vertAlign')) ?? '')?.[0];
  return {
    bold: has('b') || (isRtl && has('bCs')),
    italic: has('i') || (isRtl && has('iCs')),
    underline: has('u') && !href,
    strike: has('strike') || has('dstrike'),
    shift: (shift as Marks['shift']) ?? null,
    code: style.purpose === 'code',
    colour: isChosen ? colour : null,
    highlight: highlight && !isPaper(highlight) ? highlight : null,
    backdrop: around.backdrop,
    href,
    lang: attribute(properties.get('lang'), isRtl ? 'bidi' : 'val'),
  };
}

const LETTERS = new Map([
  ['tab', '\t'],
  ['ptab', '\t'],
  ['noBreakHyphen', '\u2011'],
  ['softHyphen', '\u00ad'],
  // What Word makes of typed arrows and faces.
  ['Wingdings F0E0', '→'],
  ['Wingdings F0E8', '➔'],
  ['Wingdings F0DF', '←'],
  ['Wingdings F04A', '☺'],
  ['Wingdings F04C', '☹'],
]);

function readField({ fields }: Reader, element: Element): void {
  const type = attribute(element, 'fldCharType');
  if (type === 'begin') {
    fields.push('');
  } else if (type === 'end') {
    fields.pop();
  } else if (!type && fields.length > 0) {
    fields.push(fields.pop() + textIn(element));
  }
}

function readRun(reader: Reader, run: Element, around: Around, content: Content): void {
  const marks = around.isCode ? PLAIN_MARKS : marksOf(reader, run, around);
  for (const element of childrenOf(run)) {
    const { tagName } = element;
    const sign =
      tagName === 'sym'
        ? `${attribute(element, 'font')} ${attribute(element, 'char')?.toUpperCase()}`
        : tagName;
    const text = tagName === 't' ? textIn(element).replaceAll('\n', ' ') : LETTERS.get(sign);
    if (text) {
      const lang = marks.lang ?? reader.styles.lang ?? '';
      reader.languages.set(lang, (reader.languages.get(lang) ?? 0) + text.length);
      content.runs.push({ type: 'text', text, marks });
    } else if (tagName === 'br' || tagName === 'cr') {
      content.runs.push({ type: 'break' });
    } else if (/^(foot|end)noteReference$/.test(tagName)) {
      const kind = tagName.replace('Reference', '');
      content.runs.push({ type: 'note', id: noteId(reader, kind, attribute(element, 'id')) });
    } else if (tagName === 'fldChar' || tagName === 'instrText') {
      readField(reader, element);
    } else if (/^(drawing|pict|object)$/.test(tagName)) {
      content.runs.push(...readPictures(reader, element));
      content.boxes.push(...drawn(element, 'txbxContent'));
      content.hasRule ||= drawn(element, 'rect').some((shape) => attribute(shape, 'hr'));
    } else if (tagName === 'sym') {
      reader.warn(
        `A sign in the font ${quote(attribute(element, 'font') ?? '')} is left out. Type it in the text’s own font.`,
      );
    } else if (tagName === 'ruby') {
      const [base, reading] = ['rubyBase', 'rt'].map((name) =>
        textOfPart(child(element, name) ?? element),
      );
      content.runs.push({ type: 'text', text: `${base}(${reading})`, marks });
    }
  }
}

/** An equation in one line, with its powers raised and its fractions as `(a)/(b)`. */
function readEquation(element: Element, marks: Marks): Run[] {
  const { tagName } = element;
  const words = (text: string): Run => ({ type: 'text', text, marks });
  if (tagName === 't') {
    return [words(textIn(element))];
  }
  const shifted: Marks =
    tagName === 'sup' || tagName === 'sub' ? { ...marks, shift: tagName } : marks;
  const inner = childrenOf(element).flatMap((each) => readEquation(each, shifted));
  const sign = valueOf(child(child(element, 'naryPr'), 'chr')) ?? '∫';
  const before = { den: '/', rad: '√', nary: sign }[tagName as 'den'];
  const isBracketed =
    tagName === 'd' || (/^(num|den|rad)$/.test(tagName) && textOfPart(element).length > 1);
  return [
    ...(before ? [words(before)] : []),
    ...(isBracketed ? [words('('), ...inner, words(')')] : inner),
  ];
}

/** Reads a paragraph's runs, through whatever wraps them. */
export function readContent(
  reader: Reader,
  parent: Element,
  around: Around,
  content: Content,
): void {
  for (const element of childrenOf(parent)) {
    const { tagName } = element;
    if (tagName === 'r') {
      readRun(reader, element, around, content);
    } else if (tagName === 'bookmarkStart') {
      content.bookmarks.push(attribute(element, 'name') ?? '');
    } else if (tagName === 'hyperlink') {
      const target = reader.relationships.get(attribute(element, 'id') ?? '')?.target ?? '';
      const bookmark = attribute(element, 'anchor');
      const href = `${target}${bookmark ? `#${bookmark}` : ''}` || null;
      readContent(reader, element, { ...around, href }, content);
    } else if (tagName === 'fldSimple') {
      const href = linkOfField(attribute(element, 'instr') ?? '') ?? around.href;
      readContent(reader, element, { ...around, href }, content);
    } else if (tagName === 'oMath') {
      reader.warn(
        'Equations are shown as one line of text. Where that will not do, insert a picture.',
      );
      content.runs.push(...readEquation(element, PLAIN_MARKS));
    } else if (!tagName.endsWith('Pr')) {
      readContent(reader, element, around, content);
    }
  }
}
