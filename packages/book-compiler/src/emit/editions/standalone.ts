import { parseAddress, type Picture } from '@parlour/book';
import type { Element, ElementContent, Properties } from 'hast';
import { titleCase } from '../../sources/meta.ts';
import { element, text } from '../markup.ts';
import type { Edition } from './edition.ts';

/** How one edition names things. */
interface Naming {
  /** The file that holds a chapter, or nothing where all share one. */
  fileOf(chapter: number): string;
  pictureOf(picture: Picture): string;
  /** Where a link from the book's folder leads, if it can lead anywhere. */
  linkTo(href: string): string | undefined;
  /** Paper has nothing to open. */
  opensDetails: boolean;
}

export const idOf = (chapter: number, at?: number): string =>
  `chapter-${chapter + 1}${at ? `-${at}` : ''}`;

const isElement = (node: ElementContent, tagName: string): node is Element =>
  node.type === 'element' && node.tagName === tagName;

/** What only the reader's script or its dark page has use for is left out. */
function plain(properties: Properties): Properties {
  const kept = Object.entries(properties).filter(
    ([name, value]) => !/^(tabIndex$|id$|data(?!Indent))/.test(name) && value !== 'none',
  );
  const style = properties.style?.toString().replace(/light-dark\((#\w+),#\w+\)/g, '$1');
  return { ...Object.fromEntries(kept), style };
}

/** Each chapter's body as it reads with no script and no site round it. */
export function standalone({ book, symbols, bodies, t }: Edition, naming: Naming): Element[][] {
  const targets = new Set<string>();
  const cited = new Set<string>();

  function elsewhere(tagName: string, line: string, chapter: number): Element {
    const href = naming.linkTo(book.chapters[chapter]?.page ?? '');
    const content = href ? element('a', { href }, [text(line)]) : text(line);
    return element(tagName, { className: ['parlour-book-elsewhere'] }, [content]);
  }

  function picture({
    properties: { dataPicture, dataSymbol, dataInline, style },
  }: Element): Element {
    const shown = (
      dataPicture ? book.pictures[Number(dataPicture)] : symbols[Number(dataSymbol)]
    ) as Picture;
    const width = /^width:(\d+px)/.exec(String(style))?.[1];
    return element('img', {
      className: [dataInline === undefined ? 'parlour-book-picture' : 'parlour-book-icon'],
      src: naming.pictureOf(shown),
      alt: shown.alt,
      style: width && `width:${width}`,
    });
  }

  function link(href: string, children: ElementContent[]): Element {
    const address = href.startsWith('#') && parseAddress(href, book.chapters.length);
    if (!address) {
      const target = naming.linkTo(href);
      return element(target ? 'a' : 'span', { href: target }, children);
    }
    const isThere = bodies[address.chapter]?.[address.at ?? 0];
    const id = idOf(address.chapter, isThere && address.at);
    targets.add(id);
    return element('a', { href: `${naming.fileOf(address.chapter)}#${id}` }, children);
  }

  function note(
    { tagName, properties }: Element,
    children: ElementContent[],
    chapter: number,
  ): Element {
    const id = `note-${chapter + 1}-${properties.dataNote}`;
    if (tagName === 'a') {
      const own = cited.has(id) ? undefined : `${id}-ref`;
      cited.add(id);
      return element('a', { id: own, href: `#${id}`, role: 'doc-noteref' }, children);
    }
    const href = `#${cited.has(id) ? `${id}-ref` : id}`;
    const back = [
      element('a', { href, role: 'doc-backlink' }, [text(`${properties.dataNote}.`)]),
      text(' '),
    ];
    const [first] = children;
    (first && isElement(first, 'p') ? first.children : children).unshift(...back);
    return element('aside', { id, role: 'doc-footnote' }, children);
  }

  function convert(node: Element, chapter: number): Element {
    const { tagName, properties } = node;
    if ((properties.dataPicture ?? properties.dataSymbol) !== undefined) {
      return picture(node);
    }
    if (properties.dataEmbed !== undefined) {
      const name = String(
        properties.dataName ?? titleCase(String(properties.dataEmbed).replaceAll('-', ' ')),
      );
      const line = elsewhere('p', t('game', { name }), chapter);
      line.children.push(...(properties.dataPrize ? [text(`. ${properties.dataPrize}`)] : []));
      return line;
    }
    if (tagName === 'audio' || tagName === 'video') {
      return elsewhere('span', t(tagName), chapter);
    }
    const children = node.children.map((child) =>
      child.type === 'element' ? convert(child, chapter) : child,
    );
    if (properties.dataNote !== undefined) {
      return note(node, children, chapter);
    }
    if (tagName === 'a') {
      return link(String(properties.href ?? ''), children);
    }
    if (tagName === 'ul' || tagName === 'ol') {
      // Browsers take a list straight within a list, and EPUB does not.
      const items = children.map((child) =>
        isElement(child, 'li') ? child : element('li', { style: 'list-style:none' }, [child]),
      );
      return element(tagName, plain(properties), items);
    }
    if (tagName === 'details') {
      const hasSummary = children.some((child) => isElement(child, 'summary'));
      const summary = hasSummary ? [] : [element('summary', {}, [text(t('details'))])];
      return element(tagName, { open: naming.opensDetails }, [...summary, ...children]);
    }
    return element(tagName, plain(properties), children);
  }

  const converted = bodies.map((blocks, chapter) => blocks.map((block) => convert(block, chapter)));
  return converted.map((blocks, chapter) => {
    blocks.forEach((block, at) => {
      if (at > 0 && targets.has(idOf(chapter, at))) {
        block.properties.id ??= idOf(chapter, at);
      }
    });
    const isRepeat = ({ properties }: Element): boolean =>
      chapter === 0 &&
      Boolean(book.repeatsTitle) &&
      !properties.id &&
      String(properties.className) === 'parlour-book-title';
    return blocks.map((block) =>
      isRepeat(block) ? { ...block, properties: { ...block.properties, hidden: true } } : block,
    );
  });
}
