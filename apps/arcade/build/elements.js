import { cpSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const built = path.dirname(fileURLToPath(import.meta.resolve('@parlour/elements')));

/**
 * Copies the tags into the site, so that other sites can load them from `elements/`.
 *
 * @returns {import('vite').Plugin}
 */
export function elements() {
  return {
    name: 'parlour-elements',
    apply: 'build',
    writeBundle({ dir }) {
      const filter = (file) => !file.endsWith('.d.ts');
      cpSync(built, path.join(dir, 'elements'), { recursive: true, filter });
    },
  };
}
