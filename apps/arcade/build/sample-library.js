import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const reader = path.dirname(fileURLToPath(import.meta.resolve('parlour-books/package.json')));

/**
 * Builds the sample library into the site, with the command that an author would use.
 *
 * @returns {import('vite').Plugin}
 */
export function sampleLibrary() {
  return {
    name: 'parlour-sample-library',
    apply: 'build',
    writeBundle({ dir }) {
      const out = path.join(dir, 'library');
      const command = [
        path.join(reader, 'dist/cli.js'),
        'build',
        path.join(reader, 'sample/books'),
      ];
      execFileSync(process.execPath, [...command, '--out', out], { stdio: 'inherit' });
      rmSync(path.join(out, '.parlour-books'), { recursive: true });
    },
  };
}
