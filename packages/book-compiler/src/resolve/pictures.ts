import { availableParallelism } from 'node:os';
import { encodePath } from '@parlour/book';
import pLimit from 'p-limit';
import type { Manuscript, PictureRun } from '../model.ts';
import type { BookFiles } from '../sources/book-files.ts';
import { warnOfBadPicture } from './cover.ts';
import { digestOf } from '../cache/digest.ts';
import { Fault, quote, type Warn } from '../fault.ts';
import { checkSize, LIMITS } from '../limits.ts';
import type { OutputFolder } from '../cache/output.ts';
import { convert, RECIPE, resize, type Rendering } from './resize.ts';
import type { SourceFile } from '../sources/source-file.ts';

export interface Published extends Rendering {
  file: SourceFile;
  /** Its name in the manuscript. */
  exported: string;
  /** The whole picture, under the name that the extracts give. */
  path: string;
  /** One for each of `sizes`. */
  hrefs: string[];
}

/** What one book's build reads from, writes to and reports to. */
export interface BookWork {
  files: BookFiles;
  out: OutputFolder;
  /** The manuscript's file name. */
  manuscript: string;
  warn: Warn;
  /** What earlier builds found, by the key of a picture's content and framing. */
  known: Map<string, Rendering>;
  onProgress(done: number, total: number): void;
}

type PictureWork = BookWork & Pick<Manuscript, 'embedded'>;

/** Older builds turned each PNG into a JPEG and deleted it. */
const asJpg = (name: string): string => name.replace(/\.png$/i, '.jpg');

function locate({ src }: PictureRun, work: PictureWork): [SourceFile, string] | null {
  const embedded = work.embedded.get(src);
  if (embedded) {
    return [embedded, embedded.name];
  }
  const found = work.files.linked(src, asJpg);
  if (/^(https?:)?\/\//i.test(src)) {
    work.warn(
      work.manuscript,
      `The picture ${quote(src)} is on another site, so it is left out. Put the picture itself into the document.`,
    );
  } else if (!found) {
    work.warn(
      src.length < 200 && src ? src : work.manuscript,
      'This picture is missing, so it is left out. Keep the export’s images folder beside the manuscript.',
    );
  }
  return found;
}

/** Gives each file a name that is also a URL, and that no other file has. */
function namer(): (file: SourceFile, exported: string) => string {
  const owners = new Map<string, SourceFile['name']>();
  return (file, exported) => {
    const safe = exported.replace(/^images\//i, '').replace(/[#%?:*"<>|\\]/g, '_');
    const stem = safe.replace(/\.\w+$/, '');
    const extension = /\.(jpe?g|gif|webp)$/i.exec(safe)?.[0].toLowerCase() ?? '.jpg';
    let name = `images/${stem}${extension}`;
    for (let copy = 2; (owners.get(name.toLowerCase()) ?? file.name) !== file.name; copy += 1) {
      name = `images/${stem}-${copy}${extension}`;
    }
    owners.set(name.toLowerCase(), file.name);
    return name;
  };
}

async function publish(
  run: PictureRun,
  source: Pick<Published, 'file' | 'exported' | 'path'>,
  { files, out, known }: PictureWork,
): Promise<[string, Published]> {
  const { file, path } = source;
  let content: Promise<Buffer> | undefined;
  const read = (): Promise<Buffer> => (content ??= files.read(file, LIMITS.pictureBytes));
  const id = await files.digest(file, LIMITS.pictureBytes);
  const key = digestOf(RECIPE, id, run.crop, run.rotate);
  const stampOf = ({ width }: { width: number }): string => `${key}-${width}`;
  const earlier = known.get(key);
  const { sizes, colour, encoded } = earlier?.sizes.every((size) => out.site.has(stampOf(size)))
    ? { ...earlier, encoded: [] }
    : await resize(file.name, await read(), run);

  const stem = /([\w-]{1,40})\.\w+$/.exec(path)?.[1] ?? 'picture';
  const names = sizes.map(({ width }) => `pictures/${stem}-${key.slice(0, 10)}-${width}.webp`);
  for (const [place, size] of sizes.entries()) {
    await out.put(names[place] ?? '', stampOf(size), async () => encoded[place] ?? '');
  }
  const extension = path.replace(/.*\./, '');
  await out.put(path, digestOf(RECIPE, id, extension), async () =>
    convert(file.name, await read(), extension),
  );
  return [key, { ...source, sizes, colour, hrefs: names.map(encodePath) }];
}

/** Publishes each picture once for each way that it is framed. One that is left out has no entry. */
export async function publishPictures(
  runs: PictureRun[],
  work: PictureWork,
): Promise<{ published: Map<PictureRun, Published>; renderings: Record<string, Rendering> }> {
  const nameFor = namer();
  const limit = pLimit(availableParallelism());
  const jobs = new Map<string, Promise<[string, Published] | null>>();
  const published = new Map<PictureRun, Published>();
  const renderings: Record<string, Rendering> = {};
  const failures: [SourceFile, unknown][] = [];
  let done = 0;

  const found = runs.map((run) => ({ run, source: locate(run, work) }));
  // Sizes are known without reading, so a book past a limit is refused before any work.
  found.forEach(({ source }) => source && checkSize(source[0], LIMITS.pictureBytes));
  // A JPEG keeps its own name, even if a PNG of the same stem comes first.
  found.forEach(({ source }) => source && /\.jpg$/i.test(source[1]) && nameFor(...source));
  const waiting = found.map(async ({ run, source }) => {
    if (!source) {
      return;
    }
    const [file, exported] = source;
    const path = nameFor(file, exported);
    const job = async (): Promise<[string, Published] | null> => {
      try {
        const isStopped = failures.some(([, error]) => error instanceof Fault);
        return isStopped ? null : await publish(run, { file, exported, path }, work);
      } catch (error) {
        failures.push([file, error]);
        return null;
      } finally {
        work.onProgress((done += 1), jobs.size);
      }
    };
    const sameJob = JSON.stringify([path, run.crop, run.rotate]);
    jobs.set(sameJob, jobs.get(sameJob) ?? limit(job));
    const [key, result] = (await jobs.get(sameJob)) ?? [];
    if (key && result) {
      published.set(run, result);
      renderings[key] = { sizes: result.sizes, colour: result.colour };
    }
  });
  await Promise.all(waiting);
  failures.forEach(([file, error]) => warnOfBadPicture(file, error, work.warn));
  return { published, renderings };
}
