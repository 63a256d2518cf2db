import { fileURLToPath } from 'node:url';
import { buildLibrary, type BuildOptions, type BuildReport } from '@parlour/book-compiler';
import { games } from './games.ts';
import { showProgress } from './progress.ts';
import { describeBuild } from './report.ts';

const READER = fileURLToPath(new URL('../dist/site', import.meta.url));

/** Builds with this package's reader and games, and tells the author how it went. */
export async function build(
  { books, out, base, url }: Pick<BuildOptions, 'books' | 'out' | 'base' | 'url'>,
  { isServed = false, isRebuild = false } = {},
): Promise<BuildReport> {
  const start = performance.now();
  const progress = showProgress(process.stderr);
  const options = {
    books,
    out,
    base,
    url,
    games,
    reader: READER,
    draft: isServed,
    onProgress: progress.update,
  };
  const report = await buildLibrary(options).finally(progress.end);
  const seconds = (performance.now() - start) / 1000;
  const { notes, errors, summary } = describeBuild(report, {
    seconds,
    out: isServed ? null : out,
    isRebuild,
  });
  notes.forEach((line) => console.log(line));
  errors.forEach((line) => console.error(line));
  console.log(summary);
  return report;
}
