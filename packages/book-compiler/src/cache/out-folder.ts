import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { Fault, quote } from '../fault.ts';
import { isClutter, isInside } from '../sources/source-file.ts';

/** Marks a site as ours, and holds its build record. */
export const OWN_FOLDER = '.parlour-books';

/** Where a path really leads, even if its last parts do not exist yet. */
export function realLocation(location: string): string {
  const parent = path.dirname(location);
  return existsSync(location) || parent === location
    ? realpathSync.native(location)
    : path.join(realLocation(parent), path.basename(location));
}

/** Refuses a folder in which a build could harm the sources or someone's other files. */
export function checkOutFolder(out: string, sources: string[]): void {
  if (sources.some((source) => isInside(source, out) || isInside(out, source))) {
    throw new Fault(
      out,
      'The site and the books must not lie within each other. Choose an --out beside the books.',
    );
  }
  if (!existsSync(out)) {
    return;
  }
  if (!statSync(out).isDirectory()) {
    throw new Fault(out, 'It is a file. --out takes a new or empty folder.');
  }
  const names = readdirSync(out);
  const other = names.find((name) => !isClutter(name) && name !== 'CNAME');
  if (other && !names.includes(OWN_FOLDER)) {
    throw new Fault(
      out,
      `It holds files that parlour-books did not write, such as ${quote(other)}. --out takes a new or empty folder.`,
    );
  }
}
