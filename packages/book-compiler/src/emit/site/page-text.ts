import type { Book } from '@parlour/book';
import { parseFragment } from 'parse5';
import { titleCase } from '../../sources/meta.ts';
import type { Words } from '../words.ts';
import { Html } from './html.ts';

// These match only what the compiler has written, in which no text holds a bare `<`.
const INNER_LINK = /(<a (?:[^<>]* )?href=")(#chapter=(\d+)(?:&amp;at=(\d+))?)"/g;
const GAME =
  /(<div class="parlour-book-game" data-embed="([^"]+)"(?: [\w-]+="[^"]*")*>)(?=<\/div>)/g;

/** Gives the blocks that links lead to an id that is also their address in the reader. */
function withTargets(html: string, chapter: number, targets: Set<number>): string {
  const blocks = parseFragment(html, { sourceCodeLocationInfo: true }).childNodes;
  return [...targets]
    .sort((a, b) => b - a)
    .reduce((text, at) => {
      const block = blocks[at];
      const end = (block?.sourceCodeLocation?.startOffset ?? 0) + `<${block?.nodeName}`.length;
      return block
        ? `${text.slice(0, end)} id="chapter=${chapter}&amp;at=${at}"${text.slice(end)}`
        : text;
    }, html);
}

/** The chapters' fragments as they stand in their own pages, where no script may come to help. */
export function pageTexts(book: Book, fragments: string[], t: Words): Html[] {
  const targets = new Map<number, Set<number>>();
  const linked = fragments.map((html) =>
    html
      .replace(INNER_LINK, (_, start: string, hash: string, chapter: string, at?: string) => {
        if (at) {
          targets.set(
            Number(chapter),
            (targets.get(Number(chapter)) ?? new Set<number>()).add(Number(at)),
          );
        }
        const page = book.chapters[Number(chapter) - 1]?.page ?? 'index.html';
        return `${start}${page}${at ? hash : ''}" data-address="${hash}"`;
      })
      .replace(GAME, (_, start: string, id: string) => {
        // Already escaped, but for the `<` that an attribute may hold.
        const name = / data-name="([^"]*)"/.exec(start)?.[1]?.replaceAll('<', '&lt;');
        const line = t('gameNeedsScript', { name: name ?? titleCase(id.replaceAll('-', ' ')) });
        const prize = / data-prize="([^"<]*)"/.exec(start)?.[1];
        return `${start}<p class="parlour-book-aside" data-stand-in>${line}${prize ? `. ${prize}` : ''}</p>`;
      }),
  );
  return linked.map((html, index) => {
    const own = targets.get(index + 1);
    return new Html(own ? withTargets(html, index + 1, own) : html);
  });
}
