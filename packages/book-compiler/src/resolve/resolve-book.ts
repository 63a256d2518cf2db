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
import { resolveStory, type ResolvedStory } from '../story/resolve-story.ts';
import { warnOfMissingAlt } from './alt-text.ts';
import { publishContents, publishMedia, publishSong, readPoem, withSounds } from './attachments.ts';
import { coversIn, publishCover } from './cover.ts';
import { bindEnemies, readEnemies, type BookEnemy } from './enemies.ts';
import { embedReader, type EmbeddableGame } from './games.ts';
import { chooseLanguage, directionOf } from './language.ts';
import { resolveLinks } from './links.ts';
import { publishPictures, type BookWork, type Published } from './pictures.ts';
import { paragraphsOf } from './prose.ts';
import { prune } from './prune.ts';
import type { Rendering } from './resize.ts';
import { settleScripts } from './scripts.ts';
import { tallyWords, topWords } from './word-count.ts';

/** A book in which everything that the manuscript names has been found, or reported and left out. */
export interface ResolvedBook extends Pick<Book, 'lang' | 'song' | 'contents'> {
  meta: Meta;
  dir: Direction;
  /** They hold no directive, no dead link and no missing picture. */
  chapters: Chapter[];
  story: ResolvedStory | null;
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

/** In pixels. What looks like an equation but is taller is a picture that was added by hand. */
const TALLEST_SYMBOL = 64;

function findCover(
  { cover, embedded }: Manuscript,
  firstPicture: Published | undefined,
  { files, out, warn }: BookWork,
): Promise<'cover.jpg' | null> {
  const named = cover && (embedded.get(cover) ?? files.linked(cover)?.[0]);
  if (cover && !named) {
    warn(cover, 'The manuscript names this as its cover, but it is missing.');
  }
  const covers = [...coversIn(files), ...(named ? [named] : [])];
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
  const { author, blurb } = manuscript;
  const said = {
    ...(author && { author }),
    ...(blurb && { blurb }),
    ...(await readMeta(files, warn)),
  };
  const meta = withDefaults(said, manuscript.title || titleCase(folderName));

  const typed = manuscript.chapters.map(withSounds);
  const runs = typed.flatMap(blocksOf).flatMap(runsOf);
  const pictureRuns = runs.filter((run) => run.type === 'picture');
  const { published, renderings } = await publishPictures(pictureRuns, { ...work, embedded });
  for (const [run, { sizes }] of published) {
    run.isSymbol &&= (sizes.at(-1)?.height ?? 0) <= TALLEST_SYMBOL;
  }
  const mediaRuns = runs.filter((run) => 'sources' in run);
  const media = await publishMedia(mediaRuns, work.manuscript, work);
  const listed = await readEnemies(files, warn);
  const enemies = bindEnemies(listed, manuscript.chapters, published, work.manuscript, warn);

  const contents = await publishContents(work);
  const readEmbed = embedReader(games, { enemies: listed, contents });
  const found = { published, media, readEmbed, warn: warnOfText };
  const pruned = typed.map((chapter) => prune(chapter, found));
  const { chapters, story } = resolveStory(pruned, enemies, warnOfText);
  resolveLinks(chapters, warnOfText);

  const shown = pictureRuns.filter((run) => published.has(run) && !run.isSymbol);
  warnOfMissingAlt(chapters, warnOfText);
  const [firstPicture] = shown.flatMap((run) => published.get(run) ?? []);
  const cover = await findCover(manuscript, firstPicture, work);

  const paragraphs = paragraphsOf(manuscript);
  const titles = chapters.slice(hasIntro ? 1 : 0).map(({ title }) => title);
  const tally = tallyWords([...paragraphs, ...titles]);
  const lang = chooseLanguage(meta.lang, manuscript.lang, tally, warn);
  const dir = manuscript.dir ?? directionOf(lang);
  settleScripts(chapters, { lang, dir });

  return {
    meta,
    lang,
    dir,
    chapters,
    story,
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
