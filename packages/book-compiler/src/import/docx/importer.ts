// Word's XML is read directly, since converters to HTML drop crops, colours, direction and the
// outline levels by which a heading is known in any language.
import path from 'node:path';
import { decodeLeniently } from '@parlour/book';
import { runsOf, type Block } from '../../model.ts';
import type { Importer } from '../draft.ts';
import { unwrapLinks } from '../html/links.ts';
import { allBlocks } from '../join.ts';
import { Package } from '../package.ts';
import { attribute, findAll, type Element } from '../tree.ts';
import { child, childrenNamed } from '../xml.ts';
import { readBody } from './body.ts';
import { readNumbering } from './numbering.ts';
import { noteId, type Reader, type Relationship } from './reader.ts';
import { acceptChanges, textOfPart } from './revisions.ts';
import { readStyles } from './styles.ts';

async function relationshipsOf(file: Package, part: string): Promise<Map<string, Relationship>> {
  const { dir, base } = path.posix.parse(part);
  const root = await file.xml(path.posix.join(dir, '_rels', `${base}.rels`));
  return new Map(
    childrenNamed(root, 'Relationship').map((element) => {
      const typed = attribute(element, 'Target') ?? '';
      const kind = attribute(element, 'Type')?.replace(/.*\//, '') ?? '';
      const isExternal = kind === 'hyperlink' || attribute(element, 'TargetMode') === 'External';
      const target = isExternal
        ? typed
        : path.posix.resolve('/', dir, decodeLeniently(typed)).slice(1);
      return [attribute(element, 'Id') ?? '', { kind, target, isExternal }];
    }),
  );
}

const partsOf = (relationships: Map<string, Relationship>, kind: string): string[] =>
  [...relationships.values()].flatMap((each) =>
    each.kind === kind && !each.isExternal ? each.target : [],
  );

/** The tab after a note's number is no indent. */
function withoutGap(note: Block[]): Block[] {
  const [first] = note.flatMap(runsOf);
  if (first?.type === 'text') {
    first.text = first.text.trimStart();
  }
  return note;
}

/** Reads a `.docx`, as it would be with its tracked changes accepted. */
export const importDocx: Importer = async (name, bytes, { warn, account }) => {
  const file = await Package.open(name, bytes);
  const [main = 'word/document.xml'] = partsOf(await relationshipsOf(file, ''), 'officeDocument');
  const body = child(await file.xml(main), 'body');
  if (!body) {
    throw file.misnamed('a Word document');
  }
  const relationships = await relationshipsOf(file, main);
  const open = (kind: string): Promise<Element | undefined> =>
    file.xml(partsOf(relationships, kind)[0]);
  const styles = readStyles(await open('styles'));
  const reader: Reader = {
    file,
    styles,
    numbering: readNumbering(await open('numbering'), styles),
    relationships,
    account,
    warn: (text) => warn(name, text),
    fields: [],
    languages: new Map(),
    authors: [],
  };
  function enter(element: Element): string {
    acceptChanges(element, styles, account);
    const text = textOfPart(element);
    account.hold(text);
    return text;
  }

  const citedIn = (): string[] =>
    findAll(body, ({ tagName }) => /^(foot|end)noteReference$/.test(tagName)).map((marker) =>
      noteId(reader, marker.tagName.replace('Reference', ''), attribute(marker, 'id')),
    );
  // A note goes with the deleted or hidden text that cites it.
  const deleted = new Set(citedIn());
  enter(body);
  citedIn().forEach((id) => deleted.delete(id));
  const blocks = readBody(reader, body);
  const notes = new Map<string, Block[]>();
  for (const kind of ['footnote', 'endnote']) {
    const [part] = partsOf(relationships, `${kind}s`);
    const own = { ...reader, relationships: await relationshipsOf(file, part ?? '') };
    for (const note of childrenNamed(await file.xml(part), kind)) {
      const id = noteId(reader, kind, attribute(note, 'id'));
      const isRule = (attribute(note, 'type') ?? 'normal') !== 'normal';
      if (!isRule && !deleted.has(id)) {
        enter(note);
        notes.set(id, withoutGap(readBody(own, note)));
      }
    }
  }
  for (const part of [...partsOf(relationships, 'header'), ...partsOf(relationships, 'footer')]) {
    const margin = await file.xml(part);
    account.leaveOut('a running header or footer', margin ? enter(margin) : '');
  }
  childrenNamed(await open('comments'), 'comment').forEach(() => account.withhold('comment'));
  unwrapLinks(allBlocks({ blocks, notes }));

  const [commonest] = [...reader.languages].sort((a, b) => b[1] - a[1])[0] ?? [];
  // Programs say American English of any text until they are told otherwise.
  const lang = /^(en(-US)?)?$/.test(commonest ?? '') ? undefined : commonest;
  for (const run of allBlocks({ blocks, notes }).flatMap(runsOf)) {
    if (run.type === 'text' && run.marks.lang && run.marks.lang === commonest) {
      run.marks = { ...run.marks, lang: undefined };
    }
  }
  return { name, blocks, notes, lang, author: reader.authors.join(', '), embedded: file.embedded };
};
