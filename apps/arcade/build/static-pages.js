import { fileURLToPath } from 'node:url';
import { minifySync, runnerImport } from 'vite';
import { boot } from './boot.js';
import { homeScreenFiles } from './home-screen.js';
import { routeFiles } from './route-files.js';

const PRERENDER = fileURLToPath(new URL('../src/prerender.tsx', import.meta.url));

/** Drawing needs no styles: the pages take theirs from the bundle. */
const withoutStyles = {
  name: 'parlour-without-styles',
  enforce: 'pre',
  resolveId: (id) => (id.endsWith('.css') ? '\0no-styles' : null),
  load: (id) => (id === '\0no-styles' ? '' : null),
};

/** The languages that are built in. The first is in the page itself, and the others in templates. */
const LANGUAGES = ['en', 'de'];

/** Vite's own tags go, since their relative addresses suit the lobby alone. */
const VITE_TAGS =
  /\s*<(?:script type="module"|link rel="(?:modulepreload|stylesheet)")[^>]*"\.\/[^"]+">(?:<\/script>)?/g;

const ENTRIES = String.raw`-react/dist/entry\.js$`;

/**
 * Each page's file, the route that it draws, and the sources that the route imports late. `shows`
 * matches the routes that the drawing suits, where that is not just its own.
 */
function pagesOf(
  { allGames, FIXED_ROUTES, GUIDE_ROUTE, SCHOOL_PAGES, CODE_MARK, Logo },
  description,
) {
  const site = { id: 'parlour', name: 'Parlour', description, route: '', Icon: Logo };
  const lobby = new RegExp(`/lobby/lobby\\.tsx$|/illustration\\.js$|${ENTRIES}`);
  const room = new RegExp(`/room-page\\.tsx$|${ENTRIES}`);
  const game = (id) => new RegExp(`/${id}-react/dist/(entry\\.js|parts\\.js|styles\\.css)$`);
  const fixed = {
    arcade: { draws: '', sources: lobby },
    'games/matching': { draws: 'arcade/memory-pairs', sources: game('memory-pairs') },
    settings: { sources: /\/settings\/settings\.tsx$/ },
    [GUIDE_ROUTE]: {
      sources:
        /\/guide-page\.tsx$|\/rithmomachia-react\/dist\/guide\/guide\.js$|\/guide-frame\.js$/,
    },
    room: { sources: room },
  };
  return [
    { file: 'index.html', draws: '', shows: '', sources: lobby },
    { file: '404.html', draws: 'nowhere', shows: '', sources: /\/not-found\.tsx$/ },
    // A room server gives this for every room's link.
    {
      file: 'room/join.html',
      draws: `room/${CODE_MARK}`,
      shows: `room/(?!${SCHOOL_PAGES.join('|')}).+`,
      sources: room,
    },
    ...[...FIXED_ROUTES, 'room'].map((route) => ({
      file: `${route}/index.html`,
      draws: route,
      shows: route,
      ...fixed[route],
    })),
    ...allGames.map(({ id, manifest: { text, Icon } }) => ({
      app: { ...text.en, id, route: `arcade/${id}`, Icon },
      file: `arcade/${id}/index.html`,
      draws: `arcade/${id}`,
      shows: `arcade/${id}`,
      sources: game(id),
    })),
  ].map((page) => ({ app: site, ...page }));
}

function headOf({ file, app: { id, route } }) {
  const up = '../'.repeat(file.split('/').length - 1) || './';
  const link = (rel, href) => `<link rel="${rel}" href="${up}${href}" data-file="${href}">`;
  return [
    link('manifest', `${route ? id : 'manifest'}.webmanifest`),
    link('apple-touch-icon', `icons/${id}-180.png`),
    // A browser may fetch this one at once, so it has no address until the site's root is known.
    `<link rel="icon" data-file="icons/${id}.svg">`,
  ].join('');
}

function fill(template, page, { bundle, script, firstScreenOf, ROOT_MARK }) {
  const { modules, styles } = routeFiles(bundle, page.sources);
  const css = styles
    .map((file) => String(bundle[file].source))
    .join('')
    .replaceAll('url(./', `url(${ROOT_MARK}/assets/`);
  const [first, ...others] = LANGUAGES.map((language) => firstScreenOf(page.draws, language));
  const screens = [
    `<fieldset id="first-screen" role="none" disabled>${first}</fieldset>`,
    ...['', ...others].map(
      (html, at) => `<template id="first-screen-${LANGUAGES[at]}">${html}</template>`,
    ),
  ];
  const data = `data-modules="${modules.join(' ')}" data-styles="${styles.join(' ')}" data-shows="${page.shows}"`;
  return template
    .replace('<title>Parlour', `<title>${page.app.name}`)
    .replace('content="Parlour"', `content="${page.app.name}"`)
    .replace('<body>', `<body ${data}>`)
    .replace('</body>', () => `${script}</body>`)
    .replace('</head>', () => `${headOf(page)}<style id="first-styles">${css}</style></head>`)
    .replace('<div id="root"></div>', (root) => root + screens.join(''));
}

/**
 * Writes a page for every route, with its first screen and that screen's styles, so that deep links
 * open on a plain file server and show at once. It makes the site and each game installable too.
 *
 * @returns {import('vite').Plugin}
 */
export function staticPages() {
  return {
    name: 'parlour-static-pages',
    apply: 'build',
    enforce: 'post',
    async generateBundle(_, bundle) {
      const { module: app } = await runnerImport(PRERENDER, {
        plugins: [withoutStyles],
        oxc: { jsx: { runtime: 'automatic', development: false } },
      });
      const emit = (fileName, source) => this.emitFile({ type: 'asset', fileName, source });
      const index = bundle['index.html'];
      const template = index.source.replace(VITE_TAGS, '');
      const site = {
        script: Object.values(bundle).find(({ isEntry }) => isEntry).fileName,
        route: `/(${app.ROUTE}|${app.ROOM_ROUTE})$`,
        rootMark: app.ROOT_MARK,
        codeMark: app.CODE_MARK,
      };
      // The same in every page, so that a server's Content Security Policy needs one hash.
      const { code } = minifySync('boot.js', `(${boot})(${JSON.stringify(site)})`);
      const script = `<script>${code}</script>`;

      const pages = pagesOf(app, /name="description" content="([^"]+)"/.exec(template)[1]);
      for (const page of pages) {
        const html = fill(template, page, { ...app, bundle, script });
        if (page.file === index.fileName) {
          index.source = html;
        } else {
          emit(page.file, html);
        }
      }
      for (const installable of new Set(pages.map((page) => page.app))) {
        Object.entries(await homeScreenFiles(installable)).forEach((file) => emit(...file));
      }
    },
  };
}
