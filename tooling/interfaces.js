import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { readPackage } from './packages.js';

const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });
const sorted = (lines) => [...new Set(lines)].sort();
const section = (title, lines) => (lines.length > 0 ? [`## ${title}`, lines.join('\n')] : []);

/** @param {string} file */
const parse = (file) =>
  ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest);

/** @param {ts.SourceFile} source */
function exportedNames({ statements }) {
  return statements
    .filter(ts.isExportDeclaration)
    .flatMap(({ exportClause, moduleSpecifier }) =>
      exportClause
        ? exportClause.elements.map(({ name }) => name.text)
        : `* from ${moduleSpecifier.text}`,
    );
}

/** The built declarations hold only what the entry points reach. */
function declarations(source) {
  return source.statements
    .filter((node) => !ts.isImportDeclaration(node) && !ts.isExportDeclaration(node))
    .map((node) => printer.printNode(ts.EmitHint.Unspecified, node, source));
}

/**
 * What a user of a built package can depend on, without comments and in a fixed order.
 *
 * @param {string} folder
 * @returns {string}
 */
export function describeInterface(folder) {
  const { name, exports, bin = {}, engines, peerDependencies } = readPackage(folder);
  const inFolder = (file) => path.join(folder, file);
  const built = (extension) =>
    readdirSync(inFolder('dist'))
      .filter((file) => file.endsWith(extension))
      .map((file) => inFolder(`dist/${file}`));

  const needs = Object.entries({ ...engines, ...peerDependencies }).map((need) => need.join(' '));
  const entries = Object.entries(exports).flatMap(([subpath, target]) => [
    path.posix.join(name, subpath),
    ...(target.endsWith('.js')
      ? sorted(exportedNames(parse(inFolder(target.replace(/js$/, 'd.ts'))))).map((at) => `  ${at}`)
      : []),
  ]);
  const variables = built('.css').flatMap(
    (file) => readFileSync(file, 'utf8').match(/--parlour-[\w-]+/g) ?? [],
  );
  const help = Object.values(bin).map((cli) =>
    execFileSync(process.execPath, [inFolder(cli), '--help'], { encoding: 'utf8' }).trim(),
  );
  const parts = [
    `# ${name}`,
    ...section('Needs', needs),
    ...section('Exports', entries),
    ...section('Command', help),
    ...section('CSS variables', sorted(variables)),
    ...section('Declarations', sorted(built('.d.ts').map(parse).flatMap(declarations))),
  ];
  return `${parts.join('\n\n')}\n`;
}
