import { decodeLeniently } from '@parlour/book';
import { hrefOf, runsOf, setHref, type Block } from '../../model.ts';

const REDIRECT = /^https?:\/\/(?:www\.)?google\.com\/url\?(?:[^#]*?&)??q=([^&#]+)/i;
/** A link to a heading or a bookmark, as copied from the editor's address bar. */
const EDITOR_LINK = /^(?:https:\/\/docs\.google\.com\/document\/.*)?#(?:heading|bookmark)=([\w.]+)/;

function unwrap(href: string, anchors: Set<string>): string {
  const target = REDIRECT.exec(href.trim())?.[1];
  const direct = target ? decodeLeniently(target) : href;
  const id = EDITOR_LINK.exec(direct.trim())?.[1];
  return id && anchors.has(id) ? `#${id}` : direct;
}

/** Takes Google's redirects and the editor's addresses out of every link. */
export function unwrapLinks(all: Block[]): void {
  const anchors = new Set(all.flatMap((block) => (block.type === 'anchor' ? block.id : [])));
  for (const run of all.flatMap(runsOf)) {
    const href = hrefOf(run);
    if (href !== null) {
      setHref(run, unwrap(href, anchors));
    }
  }
}
