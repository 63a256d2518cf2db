import { Fault, type Warn } from '../fault.ts';
import type { Manuscript } from '../model.ts';
import { checkSize, LIMITS } from '../limits.ts';
import type { BookFiles } from '../sources/book-files.ts';
import { isPacked } from '../sources/manuscripts.ts';
import type { SourceFile } from '../sources/source-file.ts';
import type { Account } from './account.ts';
import { divideIntoChapters } from './chapters.ts';
import type { Draft } from './draft.ts';
import { formatOf } from './formats.ts';
import { joinDrafts } from './join.ts';
import { dropPrintedContents } from './printed-contents.ts';

/** Reads a book's manuscript files, each by its format's importer, into one book. */
export async function importManuscript(
  sources: SourceFile[],
  files: BookFiles,
  account: Account,
  warn: Warn,
): Promise<Manuscript> {
  const drafts: Draft[] = [];
  const name = sources[0]?.name ?? '';
  if (sources.length > 1) {
    const loose = sources.filter((source) => !isPacked(source.name));
    checkSize(
      { name: '', size: loose.reduce((sum, { size }) => sum + size, 0) },
      LIMITS.manuscriptBytes,
    );
  }
  for (const source of sources) {
    const format = formatOf(source.name);
    if (!format) {
      throw new TypeError(`${source.name} is in no known format.`);
    }
    const bytes = await files.read(source, format.bytes);
    const importer = await format.load();
    drafts.push(
      await importer(source.name, bytes, { warn, account, isOneOfMany: sources.length > 1 }),
    );
  }
  const { blocks, notes } = joinDrafts(drafts);
  const text = dropPrintedContents(blocks, account);
  const divided = divideIntoChapters(text, notes, account, (message) => warn(name, message));
  if (divided.chapters.length === 0) {
    throw new Fault(name, 'It has no text and no pictures. Save or download it again.');
  }
  const first = <Field extends keyof Draft>(field: Field): Draft[Field] | undefined =>
    drafts.find((draft) => draft[field])?.[field];
  return {
    ...divided,
    title: first('title') ?? divided.title,
    author: first('author'),
    blurb: first('blurb'),
    cover: first('cover'),
    lang: first('lang'),
    dir: first('dir'),
    embedded: new Map(drafts.flatMap(({ embedded = [] }) => [...embedded])),
  };
}
