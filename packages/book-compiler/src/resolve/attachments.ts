import { encodePath, type Book } from '@parlour/book';
import { plainParagraph } from '../import/paragraphs.ts';
import type { Block, Chapter, MediaRun, Run } from '../model.ts';
import type { BookFiles } from '../sources/book-files.ts';
import { quote, type Warn } from '../fault.ts';
import { LIMITS } from '../limits.ts';
import { titleCase } from '../sources/meta.ts';
import type { OutputFolder } from '../cache/output.ts';
import { digestOf } from '../cache/digest.ts';
import { resolveLinksIn } from './links.ts';
import { withoutMetadata } from './picture-file.ts';
import { RECIPE } from './resize.ts';
import type { SourceFile } from '../sources/source-file.ts';

/** What a book's poem, song, sounds, films and own games are read from and written to. */
interface Attaching {
  files: BookFiles;
  out: OutputFolder;
  warn: Warn;
}

async function copy(file: SourceFile, name: string, { files, out }: Attaching): Promise<void> {
  const stamp = await files.digest(file, LIMITS.mediaBytes);
  await out.put(name, stamp, () => files.read(file, LIMITS.mediaBytes));
}

/** A file that only has a picture's name is copied as it is. */
async function copyPicture(
  file: SourceFile,
  name: string,
  { files, out }: Attaching,
): Promise<void> {
  const stamp = digestOf(RECIPE, await files.digest(file, LIMITS.mediaBytes));
  await out.put(name, stamp, async () => {
    const content = await files.read(file, LIMITS.mediaBytes);
    return withoutMetadata({ name: file.name, content }).catch(() => content);
  });
}

export async function readPoem({ files, warn }: Attaching): Promise<Run[] | null> {
  const file = files.named('poem.html') ?? files.named('poem.htm');
  if (!file) {
    const [misnamed] = files.list(/^poem\.[^/]+$/i);
    if (misnamed) {
      warn(misnamed.name, 'It is ignored. To show it as the book’s poem, name it poem.html.');
    }
    return null;
  }
  const html = await files.optionalText(file, warn);
  if (html === null) {
    return null;
  }
  const { importPoem } = await import('../import/html/poem.ts');
  const poem = importPoem(file.name, html, warn);
  if (poem.length === 0) {
    warn(file.name, 'The poem is empty, so it is left out.');
    return null;
  }
  resolveLinksIn(poem);
  return poem;
}

export async function publishSong(attaching: Attaching): Promise<string | null> {
  const { files, warn } = attaching;
  const file = files.named('song.mp3') ?? files.list(/^song(\.mp3)?\.(mp3|m4a|wav|ogg)$/i)[0];
  if (!file?.size) {
    if (file) {
      warn(file.name, 'The song is empty, so it is left out.');
    }
    return null;
  }
  const name = `song${file.name.slice(-4).toLowerCase()}`;
  await copy(file, name, attaching);
  return name;
}

/** Turns each `[[audio: …]]` line into a sound, as an `<audio>` element gives one. */
export function withSounds(chapter: Chapter): Chapter {
  const convert = (block: Block): Block =>
    block.type === 'directive' && block.kind === 'audio'
      ? {
          ...plainParagraph('p', ''),
          runs: [{ type: 'audio', sources: [block.argument.replace(/^["“„]|["”“]$/g, '')] }],
        }
      : block;
  return { ...chapter, blocks: chapter.blocks.map(convert) };
}

const PLAYABLE = /\.(mp3|m4a|aac|wav|ogg|oga|opus|flac|mp4|m4v|mov|webm|ogv)$/i;

/** Publishes the sounds and films in a manuscript, and gives the path of each that exists. */
export async function publishMedia(
  runs: MediaRun[],
  manuscript: string,
  attaching: Attaching,
): Promise<Map<MediaRun, string>> {
  const paths = new Map<MediaRun, string>();
  for (const run of runs) {
    const [file, exported] =
      run.sources
        .map((src) => attaching.files.linked(src))
        .find((found) => PLAYABLE.test(found?.[1] ?? '')) ?? [];
    if (file && exported) {
      const path = exported.replace(/[#%?:]/g, '_');
      await copy(file, path, attaching);
      paths.set(run, path);
    } else {
      attaching.warn(
        manuscript,
        `The ${run.type} ${quote(run.sources[0] ?? '')} is not a playable file in the book’s folder, so it is left out.`,
      );
    }
  }
  return paths;
}

/** Older builds left copies of these in each book. The reader has its own. */
const REPLACED = /^contents\/(anagrams|fill_the_gaps|memory_images|order_images|word_cloud)\//i;

/** What an author makes a game with, and no browser loads. */
export const isWorkingFile = (name: string): boolean =>
  /^contents\/.*\.(xcf|ps[bd]|kra|ora|ai|afphoto|afdesign|sketch|clip|procreate|ase(prite)?|blend1?|aup3?|pyc?|ipynb|sh|bat|bak|docx?|odt)$/i.test(
    name,
  );

function warnOfWorkingFiles(files: SourceFile[], warn: Warn): void {
  for (const { name } of files.filter((file) => isWorkingFile(file.name))) {
    warn(
      name,
      `It looks like a working file, and is published. To keep it back, add "exclude": ["*${name.replace(/.*\./, '.')}"] to meta.json.`,
    );
  }
}

/** Copies the author's own games, and lists them. */
export async function publishContents(attaching: Attaching): Promise<Book['contents']> {
  const own = attaching.files.list(/^contents\//i).filter(({ name }) => !REPLACED.test(name));
  warnOfWorkingFiles(own, attaching.warn);
  const pages = new Map<string, string[]>();
  for (const file of own) {
    const [, folder = '', ...rest] = file.name.split('/');
    const publish = /\.(jpe?g|png|gif|webp|avif|tiff?)$/i.test(file.name) ? copyPicture : copy;
    await publish(file, file.name.replace(/^contents/i, 'contents'), attaching);
    if (rest.length === 1 && /\.html?$/i.test(file.name)) {
      pages.set(folder, [...(pages.get(folder) ?? []), ...rest]);
    }
  }
  return [...pages].flatMap(([folder, names]) => {
    const named = (stem: string): string | undefined =>
      names.find((name) => name.replace(/\.\w+$/, '').toLowerCase() === stem.toLowerCase());
    const page = named(folder) ?? named('index') ?? (names.length === 1 ? names[0] : undefined);
    if (!page) {
      attaching.warn(
        `contents/${folder}`,
        `It is not listed. Name the game’s page ${folder}.html.`,
      );
    }
    return page ? { name: titleCase(folder), href: encodePath(`contents/${folder}/${page}`) } : [];
  });
}
