// An export of a document with tabs has each tab's name as a Title paragraph before its text.
import { startsChapter, textOf, type Block } from '../../model.ts';
import type { Account } from '../account.ts';
import { hasRole } from '../paragraphs.ts';

/** Makes each tab begin a chapter: under the heading that it opens with, or else under its name. */
export function openTabs(blocks: Block[], account: Account): Block[] {
  const shown = blocks.filter(({ type }) => type !== 'anchor');
  const isFront = (block?: Block): boolean => hasRole(block, 'title') || hasRole(block, 'subtitle');
  const tabs = shown.flatMap((block, place) =>
    hasRole(block, 'title') && !isFront(shown[place - 1])
      ? { name: block, next: shown[place + 1] }
      : [],
  );
  if (tabs.length < 2 || tabs[0]?.name !== shown[0]) {
    return blocks;
  }
  const dropped = new Set<Block>();
  const under = new Map<Block, Block>();
  for (const [place, { name, next }] of tabs.entries()) {
    const words = textOf(name.runs);
    const isUnnamed = /^Tab \d+$/.test(words);
    if (next && startsChapter(next)) {
      dropped.add(name);
      if (isUnnamed || textOf(next.runs).toLowerCase().includes(words.toLowerCase())) {
        account.leaveOut('the name of a tab', words);
      } else {
        under.set(next, { ...name, role: 'subtitle' });
      }
    } else if (place > 0 || !isFront(next)) {
      name.role = 'h1';
    } else if (isUnnamed) {
      dropped.add(name);
      account.leaveOut('the name of a tab', words);
    }
  }
  return blocks.flatMap((block) =>
    dropped.has(block) ? [] : [block, under.get(block) ?? []].flat(),
  );
}
