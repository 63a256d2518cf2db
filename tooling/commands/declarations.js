// Writes every package's declarations: a file for each entry point, holding only what it reaches.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { entryPoints, packageFolders, readPackage } from '../packages.js';
import { openProgram, report } from '../typescript.js';

/** @param {string} folder */
async function declare(folder) {
  const entries = entryPoints(folder).filter(({ source }) => source.endsWith('.ts'));
  const [rootDir, dist, outDir] = ['src', 'dist', 'node_modules/.declarations'].map((name) =>
    path.join(folder, name),
  );
  const emit = { noEmit: false, declaration: true, emitDeclarationOnly: true, noCheck: true };
  const program = openProgram(folder, {
    settings: { ...emit, rootDir, outDir },
    files: entries.map(({ source }) => source),
  });
  report(program.emit().diagnostics);

  const emitted = (file, from = outDir) => path.join(from, file.replace(/(\.tsx?)?$/, '.d.ts'));
  const resolveId = (id, importer) =>
    !importer ? id : id.startsWith('.') && emitted(id, path.dirname(importer));
  const bundle = await rollup({
    input: Object.fromEntries(entries.map(({ name }) => [name, emitted(name)])),
    plugins: [{ name: 'emitted', resolveId }, dts()],
  });
  (existsSync(dist) ? readdirSync(dist) : [])
    .filter((file) => file.endsWith('.d.ts'))
    .forEach((file) => rmSync(path.join(dist, file)));
  await bundle.write({ dir: dist, entryFileNames: '[name].d.ts', chunkFileNames: 'shared.d.ts' });
  rmSync(outDir, { recursive: true });
}

const waiting = new Map(packageFolders().map((folder) => [readPackage(folder).name, folder]));

/** @param {string} name */
async function declareAfterDependencies(name) {
  const folder = waiting.get(name);
  if (waiting.delete(name)) {
    const { dependencies, devDependencies } = readPackage(folder);
    for (const needed of Object.keys({ ...dependencies, ...devDependencies })) {
      await declareAfterDependencies(needed);
    }
    await declare(folder);
  }
}

for (const name of waiting.keys()) {
  await declareAfterDependencies(name);
}
