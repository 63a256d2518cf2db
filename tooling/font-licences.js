import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

/**
 * Adds to a site's list of licences those of the fonts that our packages carry, which Vite misses.
 *
 * @returns {import('vite').Plugin}
 */
export function fontLicences() {
  let config;
  return {
    name: 'parlour-font-licences',
    apply: 'build',
    configResolved(resolved) {
      config = resolved;
    },
    writeBundle({ dir }, bundle) {
      const fonts = Object.values(bundle)
        .flatMap(({ originalFileNames = [] }) => originalFileNames)
        .filter((file) => file.endsWith('.woff2'));
      for (const folder of new Set(fonts.map((font) => path.resolve(config.root, font, '..')))) {
        for (const name of readdirSync(folder).filter((file) => file.endsWith('-LICENSE.txt'))) {
          const text = readFileSync(path.join(folder, name), 'utf8');
          const font = name.replace('-LICENSE.txt', '');
          appendFileSync(path.join(dir, config.build.license.fileName), `\n## ${font}\n\n${text}`);
        }
      }
    },
  };
}
