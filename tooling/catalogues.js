// A package's text is `src/locales/<language>.json`. English and German are imported by name, and
// `import.meta.glob` finds the rest. Only Vite knows that call, so the build spells it out.
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';

const GLOB = /import\.meta\.glob\(\[\s*'(.+)\/\*\.json',[^\]]*\]\)/g;

const languages = () =>
  existsSync('src/locales')
    ? readdirSync('src/locales').map((file) => file.replace('.json', ''))
    : [];

const furtherLanguages = () => languages().filter((language) => !['en', 'de'].includes(language));

/** @param {string} folder */
const loaders = (folder) =>
  furtherLanguages().map(
    (code) => `'${folder}/${code}.json': () => import('${folder}/${code}.js')`,
  );

/** An esbuild plugin. */
export const listCatalogues = {
  name: 'list-catalogues',
  setup(build) {
    build.onResolve({ filter: /\/locales\/.+\.js$/ }, ({ path }) => ({ path, external: true }));
    build.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(GLOB, (_, folder) => `{ ${loaders(folder)} }`),
      loader: 'ts',
    }));
  },
};

/** JSON for translators, and a module for each further language, since Node and bundlers import JSON differently. */
export function publishCatalogues() {
  for (const language of languages()) {
    mkdirSync('dist/locales', { recursive: true });
    copyFileSync(`src/locales/${language}.json`, `dist/locales/${language}.json`);
  }
  for (const language of furtherLanguages()) {
    const json = readFileSync(`src/locales/${language}.json`, 'utf8');
    writeFileSync(`dist/locales/${language}.js`, `export default ${json}`);
  }
}
