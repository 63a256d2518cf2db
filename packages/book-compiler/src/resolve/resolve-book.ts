import type { Book, Meta } from '@parlour/book';
import {
  blocksOf,
  runsOf,
  type Chapter,
  type Direction,
  type Manuscript,
  type MediaRun,
  type PictureRun,
  type Run,
} from '../model.ts';
import { readMeta, titleCase, withDefaults } from '../sources/meta.ts';
import { publishContents, publishMedia, publishSong, readPoem } from './attachments.ts';
import { coversIn, publishCover } from './cover.ts';
import { bindEnemies, readEnemies, type BookEnemy } from './enemies.ts';
import { embedReader, type EmbeddableGame } from './games.ts';
import { chooseLanguage, directionOf } from './language.ts';
import { resolveLinks } from './links.ts';
import { publishPictures, type BookWork, type Published } from './pictures.ts';
import { paragraphsOf } from './prose.ts';
import { prune } from './prune.ts';
import type { Rendering } from './resize.ts';
import { tallyWords, topWords } from './word-count.ts';

/** A book in which everything that the manuscript names has been found, or reported and left out. */
export interface ResolvedBook extends Pick<Book, 'lang' | 'song' | 'contents'> {
  meta: Meta;
  dir: Direction;
  /** They hold no directive, no dead link and no missing picture. */
  chapters: Chapter[];
  hasIntro: boolean;
  pictures: Map<PictureRun, Published>;
  /** The path of each sound and film. */
  media: Map<MediaRun, string>;
  enemies: Map<PictureRun, BookEnemy>;
  cover: 'cover.jpg' | null;
  poem: Run[] | null;
  /** What the Contents games are made from. */
  paragraphs: string[];
  words: [word: string, count: number][];
  /** For the next build, which then need not open the pictures. */
  renderings: Record<string, Rendering>;
}

function findCover(
  firstPicture: Published | undefined,
  { files, out, warn }: BookWork,
): Promise<'cover.jpg' | null> {
  const covers = coversIn(files);
  if (covers.length === 0) {
    warn(
      'cover.jpg',
      `The book has no cover${firstPicture ? ', so its first picture is used' : ''}.`,
    );
  }
  return publishCover(
    firstPicture ? [...covers, { ...firstPicture.file, framing: firstPicture.framing }] : covers,
    files,
    out,
    warn,
  );
}

/**
 * Joins a manuscript to the rest of its folder. Pictures and other media are written as they are
 * found, since only decoding a picture tells its size, and whether it can be shown at all.
 */
export async function resolveBook(
  manuscript: Manuscript,
  folderName: string,
  games: readonly EmbeddableGame[],
  work: BookWork,
): Promise<ResolvedBook> {
  const { files, warn } = work;
  const { hasIntro, embedded } = manuscript;
  const warnOfText = (text: string): void => warn(work.manuscript, text);
  const meta = withDefaults(await readMeta(files, warn), manuscript.title || titleCase(folderName));

  const runs = manuscript.chapters.flatMap(blocksOf).flatMap(runsOf);
  const pictureRuns = runs.filter((run) => run.type === 'picture');
  const { published, renderings } = await publishPictures(pictureRuns, { ...work, embedded });
  const mediaRuns = runs.filter((run) => 'sources' in run);
  const media = await publishMedia(mediaRuns, work.manuscript, work);
  const listed = await readEnemies(files, warn);
  const enemies = bindEnemies(listed, manuscript.chapters, published, work.manuscript, warn);

  const contents = await publishContents(work);
  const readEmbed = embedReader(games, { enemies: listed, contents });
  const found = { published, media, readEmbed, warn: warnOfText };
  const chapters = manuscript.chapters.map((chapter) => prune(chapter, found));
  resolveLinks(chapters, warnOfText);

  const [firstPicture] = pictureRuns.flatMap((run) => published.get(run) ?? []);
  const cover = await findCover(firstPicture, work);

  const paragraphs = paragraphsOf(manuscript);
  const titles = chapters.slice(hasIntro ? 1 : 0).map(({ title }) => title);
  const tally = tallyWords([...paragraphs, ...titles]);
  const lang = chooseLanguage(meta.lang, manuscript.lang, tally, warn);

  return {
    meta,
    lang,
    dir: manuscript.dir ?? directionOf(lang),
    chapters,
    hasIntro,
    pictures: published,
    media,
    enemies,
    cover,
    paragraphs,
    renderings,
    words: topWords(tally, lang),
    poem: await readPoem(work),
    song: await publishSong(work),
    contents,
  };
}
