import path from 'node:path';
import { decodeLeniently } from '@parlour/book';
import { everyBlock, hrefOf, runsOf, setHref, type Block } from '../model.ts';
import type { Draft } from './draft.ts';

const IS_ABSOLUTE = /^([a-z][\w+.-]*:|[/\\])/i;

export const allBlocks = ({ blocks, notes }: Pick<Draft, 'blocks' | 'notes'>): Block[] =>
  everyBlock([...blocks, ...[...notes.values()].flat()]);

/** The file and the id that an address in the file `from` names. */
export function locate(from: string, href: string): [file: string, id: string] {
  const [file = '', id = ''] = href.trim().split('#').map(decodeLeniently);
  return [file ? path.posix.join(path.posix.dirname(from), file).normalize() : from, id];
}

/** Names a spot in one of several files. With an empty id, it is the file's start. */
export const anchorAt = (file: string, id: string): string => `${file}#${id}`;

/** Puts files end to end. Their links, which may lead from one to another, keep their targets. */
export function joinDrafts(drafts: Draft[]): Pick<Draft, 'blocks' | 'notes'> {
  const anchors = new Set(drafts.map(({ name }) => anchorAt(name, '')));
  const inAnyFile = new Map<string, string>();
  for (const draft of drafts) {
    for (const block of allBlocks(draft).filter((each) => each.type === 'anchor')) {
      const id = anchorAt(draft.name, block.id);
      inAnyFile.set(`#${block.id}`, inAnyFile.get(`#${block.id}`) ?? id);
      anchors.add((block.id = id));
    }
  }
  for (const draft of drafts) {
    const fromRoot = (src: string): string =>
      IS_ABSOLUTE.test(src) || !src ? src : path.posix.join(path.posix.dirname(draft.name), src);
    for (const run of allBlocks(draft).flatMap(runsOf)) {
      const href = hrefOf(run);
      if (href !== null && !IS_ABSOLUTE.test(href)) {
        const own = anchorAt(...locate(draft.name, href));
        const target = anchors.has(own) ? own : inAnyFile.get(decodeLeniently(href));
        setHref(run, target ? `#${encodeURIComponent(target)}` : href);
      } else if (run.type === 'picture') {
        run.src = fromRoot(run.src);
      } else if ('sources' in run) {
        run.sources = run.sources.map(fromRoot);
      }
    }
  }
  return {
    blocks: drafts.flatMap(({ name, blocks }): Block[] => [
      { type: 'anchor', id: anchorAt(name, '') },
      ...blocks,
    ]),
    notes: new Map(drafts.flatMap(({ notes }) => [...notes])),
  };
}
