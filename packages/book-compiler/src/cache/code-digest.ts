import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { digest, digestOf } from './digest.ts';

/** Changes with any module, stylesheet or catalogue in a folder or beneath it. Tests and types have a second dot. */
export function codeDigest(folder: string): string {
  const modules = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /^[^.]+\.([jt]s|css|json)$/.test(name))
    .sort();
  return digestOf(modules.map((name) => digest(readFileSync(path.join(folder, name)))));
}

let known: string | undefined;

/** Changes with the compiler's own code, so that a new release builds every book again. */
export const compilerDigest = (): string =>
  (known ??= codeDigest(fileURLToPath(new URL('..', import.meta.url))));
