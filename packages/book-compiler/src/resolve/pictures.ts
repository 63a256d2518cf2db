import { availableParallelism } from 'node:os';
import { encodePath } from '@parlour/book';
import pLimit from 'p-limit';
import type { Framing, Manuscript, PictureRun } from '../model.ts';
import type { BookFiles } from '../sources/book-files.ts';
import { warnOfBadPicture } from './cover.ts';
import { digestOf } from '../cache/digest.ts';
import { Fault, quote, type Warn } from '../fault.ts';
import { checkSize, LIMITS } from '../limits.ts';
import type { OutputFolder } from '../cache/output.ts';
import { fill, ORDERS, originalOf, type Order } from './draft-pictures.ts';
import type { PictureFile } from './picture-file.ts';
import { measure, RECIPE, Renderer, UNFRAMED, type Rendering, type Size } from './resize.ts';
import type { SourceFile } from '../sources/source-file.ts';

export interface Published extends Rendering {
  file: SourceFile;
  /** Its name in the manuscript. */
  exported: string;
  /** The whole picture, under the name that the extracts give. */
  path: string;
  /** How much of the picture a copy or a cover may show. */
  framing: Framing;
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

/** A draft does not decode a picture to find its colour. */
const DRAFT_COLOUR = '#80808033';

/** Whether no copy of the picture may show what is cropped away. */
const isOnlyFramed = ({ hidesRest, crop }: PictureRun): boolean => Boolean(hidesRest && crop);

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
      'This picture is missing, so it is left out. Keep it in the book’s folder, under the name that the manuscript gives it.',
    );
  }
  return found;
}

/** Gives each file a name that is also a URL, and that no other file has. */
function namer(): (run: PictureRun, file: SourceFile, exported: string) => string {
  const owners = new Map<string, string>();
  return (run, file, exported) => {
    const owner = JSON.stringify([file.name, isOnlyFramed(run) && [run.crop, run.rotate]]);
    const safe = exported.replace(/^images\//i, '').replace(/[#%?:*"<>|\\]/g, '_');
    const stem = safe.replace(/\.\w+$/, '');
    const extension = /\.(jpe?g|gif|webp)$/i.exec(safe)?.[0].toLowerCase() ?? '.jpg';
    let name = `images/${stem}${extension}`;
    for (let copy = 2; (owners.get(name.toLowerCase()) ?? owner) !== owner; copy += 1) {
      name = `images/${stem}-${copy}${extension}`;
    }
    owners.set(name.toLowerCase(), owner);
    return name;
  };
}

/** Writes a picture's files or, in a draft, adds them to `orders`. */
async function publish(
  run: PictureRun,
  source: Pick<Published, 'file' | 'exported' | 'path'>,
  { files, out, known }: PictureWork,
  orders: Map<string, Order>,
): Promise<[string, Published]> {
  const { file, path } = source;
  const { isDraft } = out.site;
  const framing = { crop: run.crop, rotate: run.rotate };
  let reading: Promise<PictureFile> | undefined;
  const read = (): Promise<PictureFile> =>
    (reading ??= files
      .read(file, LIMITS.pictureBytes)
      .then((content) => ({ name: file.name, content })));
  let renderer: Renderer | undefined;
  const render = async (): Promise<Renderer> => (renderer ??= new Renderer(await read(), framing));

  // A draft reads only the header of a picture that it can find again. A drawing has no header.
  const inPlace = isDraft && !/\.svg$/i.test(file.name) ? file.location : undefined;
  const id = inPlace
    ? files.mark(file)
    : await files.digest(file, LIMITS.pictureBytes, async () => (await read()).content);
  const key = digestOf(RECIPE, id, run.crop, run.rotate, ...(isDraft ? ['draft'] : []));
  const rendering = known.get(key) ?? {
    ...(await measure(inPlace ? { name: file.name, content: inPlace } : await read(), framing)),
    colour: isDraft ? DRAFT_COLOUR : await (await render()).colour(),
  };
  async function make(name: string, stamp: string, wanted: Order['wanted']): Promise<void> {
    if (isDraft) {
      orders.set(name, { id, original: inPlace ?? originalOf(id), framing, wanted });
    } else {
      await out.put(name, stamp, async () => fill(await render(), wanted));
    }
  }

  if (isDraft && !inPlace) {
    await out.put(originalOf(id), id, async () => (await read()).content);
  }
  const stem = /([\w-]{1,40})\.\w+$/.exec(path)?.[1] ?? 'picture';
  const nameOf = ({ width }: Size): string => `pictures/${stem}-${key.slice(0, 10)}-${width}.webp`;
  for (const size of rendering.sizes) {
    await make(nameOf(size), `${key}-${size.width}`, size);
  }
  const copy = { extension: path.replace(/.*\./, ''), isFramed: isOnlyFramed(run) };
  await make(path, digestOf(RECIPE, copy.isFramed ? key : id, copy), copy);
  const hrefs = rendering.sizes.map(nameOf).map(encodePath);
  return [key, { ...source, ...rendering, hrefs, framing: copy.isFramed ? framing : UNFRAMED }];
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
  const orders = new Map<string, Order>();
  let done = 0;

  const found = runs.map((run) => ({ run, source: locate(run, work) }));
  // Sizes are known without reading, so a book past a limit is refused before any work.
  found.forEach(({ source }) => source && checkSize(source[0], LIMITS.pictureBytes));
  // A JPEG keeps its own name, even if a PNG of the same stem comes first.
  found.forEach(
    ({ run, source }) => source && /\.jpg$/i.test(source[1]) && nameFor(run, ...source),
  );
  const waiting = found.map(async ({ run, source }) => {
    if (!source) {
      return;
    }
    const [file, exported] = source;
    const path = nameFor(run, file, exported);
    const job = async (): Promise<[string, Published] | null> => {
      try {
        const isStopped = failures.some(([, error]) => error instanceof Fault);
        return isStopped ? null : await publish(run, { file, exported, path }, work, orders);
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
      renderings[key] = {
        sizes: result.sizes,
        colour: result.colour,
        statedWidth: result.statedWidth,
      };
    }
  });
  await Promise.all(waiting);
  failures.forEach(([file, error]) => warnOfBadPicture(file, error, work.warn));
  if (orders.size > 0) {
    await work.out.write(ORDERS, JSON.stringify([...orders]));
  }
  return { published, renderings };
}
