import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';
import { boot } from './boot.js';
import { homeScreenFiles } from './home-screen.js';

const load = async (file) =>
  (await runnerImport(fileURLToPath(new URL(`../src/${file}`, import.meta.url)))).module;

/** Takes Vite's own tags out of the page, since their relative addresses suit the lobby alone. */
function withBootScript(html, route) {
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
  const site = {
    script: found.script[0],
    preloads: found.modulepreload,
    styles: found.stylesheet,
    route,
  };
  return bare.replace(
    '</body>',
    () => `<script>(${boot})(${JSON.stringify(site)})</script></body>`,
  );
}

function pageFor(html, folder, { id, name, route, entry }) {
  const up = folder ? '../'.repeat(folder.split('/').length) : './';
  const links = [
    `<link rel="manifest" href="${up}${route ? id : 'manifest'}.webmanifest">`,
    `<link rel="icon" href="${up}icons/${id}.svg">`,
    `<link rel="apple-touch-icon" href="${up}icons/${id}-180.png">`,
    // A game's entry then arrives beside the site's script, rather than after it.
    entry ? `<link rel="modulepreload" href="${up}${entry}">` : '',
  ];
  return html
    .replace('<title>Parlour', `<title>${name}`)
    .replace('content="Parlour"', `content="${name}"`)
    .replace('</head>', `${links.join('')}</head>`);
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
      const html = withBootScript(index.source, `/(${ROUTE}|${ROOM_ROUTE})$`);
      const description = /name="description" content="([^"]+)"/.exec(html)[1];
      const site = { id: 'parlour', name: 'Parlour', description, route: '', Icon: Logo };
      const apps = allGames.map(({ id, manifest: { text, Icon } }) => ({
        ...text.en,
        id,
        route: `arcade/${id}`,
        Icon,
        entry: Object.values(bundle).find(({ facadeModuleId }) =>
          facadeModuleId?.endsWith(`/${id}-react/dist/entry.js`),
        )?.fileName,
      }));

      index.source = pageFor(html, '', site);
      emit('404.html', index.source);
      [...FIXED_ROUTES, 'room'].forEach((route) =>
        emit(`${route}/index.html`, pageFor(html, route, site)),
      );
      apps.forEach((app) => emit(`${app.route}/index.html`, pageFor(html, app.route, app)));
      for (const app of [site, ...apps]) {
        Object.entries(await homeScreenFiles(app)).forEach((file) => emit(...file));
      }
    },
  };
}
