import { authorOf, encodePath, FORMAT, type Book } from '@parlour/book';
import type { BookText } from '@parlour/book/search';
import { publishContents, publishMedia, publishPoem, publishSong } from './attachments.ts';
import { blocksOf, runsOf } from './blocks.ts';
import { coversIn, publishCover } from './cover.ts';
import { digestOf } from './digest.ts';
import { embedReader, type EmbeddableGame } from './embeds.ts';
import { bindEnemies, readEnemies } from './enemies.ts';
import { extractsOf, paragraphsOf } from './extracts.ts';
import { quote } from './fault.ts';
import type { BookRecord } from './ledger.ts';
import { LIMITS } from './limits.ts';
import { readManuscript } from './manuscript.ts';
import { readMeta, titleCase, withDefaults } from './meta.ts';
import { publishPictures, type PictureWork } from './pictures.ts';
import type { FoundBook } from './shelves.ts';
import type { SourceFile } from './source-file.ts';
import { decodeText } from './text-file.ts';
import { typeset } from './typeset.ts';
import { detectLanguage, languageTag, tallyWords, topWords } from './word-count.ts';

type Compiled = Pick<BookRecord, 'node' | 'version' | 'summary' | 'renderings'>;

/** What to keep for offline reading: one size of each picture, and the extracts if games need them. */
function offlineFiles(names: string[], book: Omit<Book, 'version'>): string[] {
  const pictures = book.pictures.map(({ sizes }) => (sizes[1] ?? sizes[0])?.href ?? '');
  const onlyForOwnGames = /^(images\/.*\.(jpe?g|gif|webp)|story_by_chapters\.json)$/i;
  const others = names.filter(
    (name) =>
      !name.startsWith('pictures/') && (book.contents.length > 0 || !onlyForOwnGames.test(name)),
  );
  return [...new Set(['index.html', 'book.json', ...others.map(encodePath).sort(), ...pictures])];
}

/** Writes every file of one book but its page. */
export async function compileBook(
  { name, path }: FoundBook,
  source: SourceFile,
  games: readonly EmbeddableGame[],
  work: PictureWork,
): Promise<Compiled> {
  const { files, out, warn } = work;
  const html = await decodeText(
    source.name,
    await files.read(source, LIMITS.manuscriptBytes),
    warn,
  );
  const manuscript = readManuscript(source.name, html, warn);
  const { chapters, hasIntro } = manuscript;
  const meta = withDefaults(await readMeta(files, warn), manuscript.title || titleCase(name));

  const runs = chapters.flatMap(blocksOf).flatMap(runsOf);
  const pictureRuns = runs.filter((run) => run.type === 'picture');
  const { published, renderings } = await publishPictures(pictureRuns, work);
  const media = await publishMedia(
    runs.filter((run) => 'sources' in run),
    source.name,
    work,
  );
  const foes = bindEnemies(await readEnemies(files, warn), chapters, published, source.name, warn);
  const materials = {
    published,
    media,
    readEmbed: embedReader(games),
    warn: warn.bind(null, source.name),
  };
  const set = typeset(chapters, materials, foes);

  const covers = coversIn(files);
  const firstPicture = pictureRuns.flatMap((run) => published.get(run)?.file ?? []).slice(0, 1);
  if (covers.length === 0) {
    warn(
      'cover.jpg',
      `The book has no cover${firstPicture[0] ? ', so its first picture is used' : ''}.`,
    );
  }
  const cover = await publishCover([...covers, ...firstPicture], files, out, warn);

  const paragraphs = paragraphsOf(manuscript);
  const tally = tallyWords([
    ...paragraphs,
    ...chapters.slice(hasIntro ? 1 : 0).map(({ title }) => title),
  ]);
  const said = meta.lang && languageTag(meta.lang);
  if (meta.lang && !said) {
    warn(
      'meta.json',
      `The language ${quote(meta.lang)} is not known. Write a code such as "en" or "de".`,
    );
  }
  const lang = said || (manuscript.lang && languageTag(manuscript.lang)) || detectLanguage(tally);

  const book: Omit<Book, 'version'> = {
    format: FORMAT,
    title: meta.title,
    author: authorOf(meta),
    lang,
    chapters: chapters.map(({ title }, index) => ({ title, href: `chapter-${index + 1}.html` })),
    pictures: set.pictures,
    poem: await publishPoem(work),
    song: await publishSong(work),
    contents: await publishContents(work),
  };
  const text: BookText = {
    format: FORMAT,
    chapters: set.chapters.map(({ title, blocks }) => ({ title, blocks })),
  };
  const written = {
    ...Object.fromEntries(
      book.chapters.map(({ href }, index) => [href, set.chapters[index]?.html ?? '']),
    ),
    ...extractsOf(set, hasIntro, paragraphs, topWords(tally, lang)),
    'search.json': JSON.stringify(text),
  };
  for (const [file, content] of Object.entries(written)) {
    await out.write(file, content);
  }
  const made = [...out.files].sort();
  const version = digestOf(
    book,
    made.map((file) => out.site.stampOf(file)),
  );
  const offline = offlineFiles(
    made.map((file) => file.slice(out.prefix.length)),
    book,
  );
  await out.write('offline.json', JSON.stringify({ format: FORMAT, files: offline }));
  await out.write('book.json', JSON.stringify({ ...book, version }));

  const summary = {
    chapters: chapters.length,
    pictures: set.pictures.length,
    enemies: set.enemies,
  };
  return { node: { type: 'book', name, path, cover, meta }, version, summary, renderings };
}
