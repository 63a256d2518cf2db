import { blocksOf, runsOf, type Chapter, type Script } from '../model.ts';

const languageOf = (tag: string | undefined): string | undefined =>
  tag?.toLowerCase().split('-')[0];

/** What an element must say of itself, within what is said round it. */
function within({ lang, dir }: Script, outer: Script): Script {
  const isTag = /^[a-z]{2,3}(-[a-z\d]{2,8})*$/i.test(lang ?? '');
  return {
    lang: isTag && languageOf(lang) !== languageOf(outer.lang) ? lang : undefined,
    dir: dir === outer.dir ? undefined : dir,
  };
}

/** Leaves a language or a direction only where it changes. */
export function settleScripts(chapters: Chapter[], book: Required<Script>): void {
  // A chapter may be shown in a page of someone else's, so right-to-left text always says so.
  const page: Script = { lang: book.lang, dir: book.dir === 'ltr' ? 'ltr' : undefined };
  for (const chapter of chapters) {
    Object.assign(chapter, within(chapter, book));
    for (const block of blocksOf(chapter).filter((each) => each.type === 'paragraph')) {
      Object.assign(block, within(block, page));
      const outer = { lang: block.lang ?? book.lang, dir: block.dir ?? book.dir };
      for (const run of runsOf(block)) {
        if (run.type === 'text' && (run.marks.lang || run.marks.dir)) {
          run.marks = { ...run.marks, ...within(run.marks, outer) };
        }
      }
    }
  }
}
