// Builds the site, renders each page on the server, and weighs Minesweeper against bare React.
import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { renderToString } from 'react-dom/server';
import { build } from 'vite';
import { names, page } from './games.js';

const SOLVER = /\/(ask|coach|post-mortem|undealt)-/;
const OPTIONS = /\/(options|modal)-/;

const common = { logLevel: 'warn', plugins: [react()] };

async function weigh(code) {
  const app = `import { createElement } from 'react'; import { createRoot } from 'react-dom/client';
    ${code}; createRoot(document.body).render(createElement(App));`;
  writeFileSync('weighed.js', app);
  const { output } = await build({
    ...common,
    build: { write: false, rolldownOptions: { input: 'weighed.js' } },
  });
  const sum = (files) =>
    files.reduce((all, file) => all + gzipSync(file.code ?? file.source).length, 0);
  const chunks = new Map(output.map((file) => [file.fileName, file]));
  const reach = (follows) => {
    const reached = new Set(output.filter(({ isEntry }) => isEntry));
    for (const { imports, dynamicImports } of reached) {
      const lazy = dynamicImports.filter(follows);
      [...imports, ...lazy].forEach((name) => reached.add(chunks.get(name)));
    }
    return [...reached];
  };
  const stylesAndFont = output.filter(({ fileName }) => !fileName.endsWith('.js'));
  return {
    script: sum(reach((name) => !SOLVER.test(name) && !OPTIONS.test(name))),
    withOptions: sum(reach((name) => !SOLVER.test(name))),
    firstLoad: sum([...reach(() => false), ...stylesAndFont]),
    everything: sum(output),
  };
}

const bare = await weigh('const App = () => null');
const withGame = await weigh(`import { Minesweeper as App } from '@parlour/minesweeper-react';
  import '@parlour/minesweeper-react/styles.css'`);

// React's development build reports what StrictMode and hydration find.
await build({
  ...common,
  define: { 'process.env.NODE_ENV': '"development"' },
  build: { chunkSizeWarningLimit: 2000 },
});
const template = readFileSync('dist/index.html', 'utf8');
for (const name of names) {
  const html = `<div id="root" data-case="${name}">${renderToString(page(name))}</div>`;
  writeFileSync(
    `dist/${name}.html`,
    template.replace('<div id="root"></div>', () => html),
  );
}
const added = Object.entries(withGame).map(([what, bytes]) => [what, bytes - bare[what]]);
console.log(JSON.stringify(Object.fromEntries(added)));
