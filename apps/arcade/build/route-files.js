/** A dozen small files would cost a slow line two more round trips, so those of a kind go together. */
export const CHUNK_GROUPS = [
  { name: 'shell', tags: ['$initial'], priority: 4 },
  // Minesweeper needs only these of what the games share, and its route is the lightest.
  {
    name: 'small-parts',
    test: /\/icons\/(flag|sliders-horizontal|lightbulb|percent|refresh-cw|rotate-ccw-clock)\.|\/core\/dist\/(game|days)\.js$|\/use-(space|sound)\.js$/,
    minShareCount: 2,
    priority: 3,
  },
  { name: 'icons', test: /lucide-react|\/race\/slips\.js$/, minShareCount: 2, priority: 2 },
  { name: 'entries', test: /(?<!\/minesweeper)-react\/dist\/entry\.js$/ },
  {
    name: 'table',
    test: /\/abacus-react\/dist\/(?!settings-panel).*\.js$|\/react\/dist\/(controls\/(?!tabs)|table\/|guide\/(how-to-play|guide-window))/,
    minShareCount: 2,
    priority: 1,
  },
  {
    name: 'minesweeper',
    test: /\/minesweeper-react\/dist\/(text|board\/)|\/minesweeper\/dist\/(rules\/|records\/tables)/,
    minShareCount: 2,
  },
  {
    name: 'illustrations',
    test: /\/(illustration|art\/(scene|sigil))\.js$/,
    includeDependenciesRecursively: false,
  },
];

/**
 * The built files that a route needs before it can be used, the largest script first.
 *
 * @param {Record<string, any>} bundle
 * @param {RegExp | undefined} sources matches the modules and sheets that the route imports late
 * @returns {{ modules: string[], styles: string[] }}
 */
export function routeFiles(bundle, sources) {
  const files = Object.values(bundle);
  const isWanted = (names = []) => names.some((name) => sources?.test(name));
  const chunks = new Set([
    ...files.filter(({ isEntry }) => isEntry),
    ...files.filter(({ moduleIds }) => isWanted(moduleIds)),
  ]);
  for (const { imports } of chunks) {
    imports.forEach((name) => chunks.add(bundle[name]));
  }
  const styles = new Set([
    ...[...chunks].flatMap(({ viteMetadata }) => [...viteMetadata.importedCss]),
    ...files
      .filter(
        ({ fileName, originalFileNames }) =>
          fileName.endsWith('.css') && isWanted(originalFileNames),
      )
      .map(({ fileName }) => fileName),
  ]);
  const modules = [...chunks].sort((a, b) => b.code.length - a.code.length);
  return { modules: modules.map(({ fileName }) => fileName), styles: [...styles] };
}
