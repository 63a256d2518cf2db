import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';
import { boot } from './boot.js';
import { homeScreenFiles } from './home-screen.js';

const load = async (file) =>
  (await runnerImport(fileURLToPath(new URL(`../src/${file}`, import.meta.url)))).module;

/** Takes Vite's own tags out of the page, since their relative addresses suit the lobby alone. */
function takeTags(html) {
  const found = { script: [], modulepreload: [], stylesheet: [] };
  const bare = html.replace(
    /\s*<(?:(script) type="module"|link rel="(modulepreload|stylesheet)")[^>]*"\.\/([^"]+)">(?:<\/script>)?/g,
    (_, script, rel, file) => {
      found[script ?? rel].push(file);
      return '';
    },
  );
  if (found.script.length !== 1) {
    throw new Error(`Expected one entry script in index.html, found ${found.script.length}.`);
  }
  return { bare, script: found.script[0], preloads: found.modulepreload, styles: found.stylesheet };
}

function pageFor({ bare, ...site }, folder, { id, name, route, entry }) {
  const up = folder ? '../'.repeat(folder.split('/').length) : './';
  const link = (rel, file) => `<link rel="${rel}" href="${up}${file}" data-file="${file}">`;
  const links = [
    link('manifest', `${route ? id : 'manifest'}.webmanifest`),
    link('apple-touch-icon', `icons/${id}-180.png`),
    // A browser may fetch this one at once, so it has no address until the site's root is known.
    `<link rel="icon" data-file="icons/${id}.svg">`,
  ];
  // The same in every page, so that a server's Content Security Policy needs one hash.
  const script = `<script>(${boot})(${JSON.stringify(site)})</script>`;
  return bare
    .replace('<title>Parlour', `<title>${name}`)
    .replace('content="Parlour"', `content="${name}"`)
    .replace('<body>', entry ? `<body data-entry="${entry}">` : '<body>')
    .replace('</head>', `${links.join('')}</head>`)
    .replace('</body>', () => `${script}</body>`);
}

/**
 * Writes a page for every route, so that deep links open on a plain file server, and makes the
 * site and each game installable.
 *
 * @returns {import('vite').Plugin}
 */
export function staticPages() {
  return {
    name: 'parlour-static-pages',
    apply: 'build',
    enforce: 'post',
    async generateBundle(_, bundle) {
      const [{ allGames }, { Logo }, { ROUTE, ROOM_ROUTE, FIXED_ROUTES }] = await Promise.all(
        ['all-games.ts', 'logo.tsx', 'routes.ts'].map(load),
      );
      const emit = (fileName, source) => this.emitFile({ type: 'asset', fileName, source });
      const index = bundle['index.html'];
      const page = { ...takeTags(index.source), route: `/(${ROUTE}|${ROOM_ROUTE})$` };
      const description = /name="description" content="([^"]+)"/.exec(page.bare)[1];
      const site = { id: 'parlour', name: 'Parlour', description, route: '', Icon: Logo };
      const chunkOf = async (specifier) => {
        const module = await this.resolve(specifier, fileURLToPath(import.meta.url));
        return Object.values(bundle).find((file) => file.moduleIds?.includes(module?.id))?.fileName;
      };
      const apps = await Promise.all(
        allGames.map(async ({ id, manifest: { text, Icon } }) => ({
          ...text.en,
          id,
          route: `arcade/${id}`,
          Icon,
          entry: await chunkOf(`@parlour/${id}-react/entry`),
        })),
      );

      index.source = pageFor(page, '', site);
      emit('404.html', index.source);
      [...FIXED_ROUTES, 'room'].forEach((route) =>
        emit(`${route}/index.html`, pageFor(page, route, site)),
      );
      apps.forEach((app) => emit(`${app.route}/index.html`, pageFor(page, app.route, app)));
      for (const app of [site, ...apps]) {
        Object.entries(await homeScreenFiles(app)).forEach((file) => emit(...file));
      }
    },
  };
}
