import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

const isOwnModule = (specifier) => /^\.\.?\/.*\.tsx?$/.test(specifier);

/** @param {string} file @returns {string[]} the files of its own package that it imports */
function importsOf(file) {
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  return ts
    .preProcessFile(text)
    .importedFiles.map(({ fileName }) => fileName)
    .filter(isOwnModule)
    .map((specifier) => path.resolve(path.dirname(file), specifier));
}

/** @returns {string[] | null} the files that lead from one to the other, both included */
function findWay(from, to, visited) {
  if (from === to) {
    return [to];
  }
  if (visited.has(from)) {
    return null;
  }
  visited.add(from);
  for (const next of importsOf(from)) {
    const way = findWay(next, to, visited);
    if (way) {
      return [from, ...way];
    }
  }
  return null;
}

/**
 * Type-only and lazy imports count too, since they confuse a reader just as much. The import
 * plugins for ESLint pass over the former.
 *
 * @type {import('eslint').Rule.RuleModule}
 */
export const noImportCircles = {
  meta: { type: 'problem', messages: { circle: 'This import leads back here: {{way}}.' } },
  create(context) {
    const folder = path.dirname(context.filename);
    const visited = new Set();
    /** @param {{ source?: import('eslint').Rule.Node | null }} node */
    function check({ source }) {
      if (typeof source?.value !== 'string' || !isOwnModule(source.value)) {
        return;
      }
      const files = findWay(path.resolve(folder, source.value), context.filename, visited);
      if (files) {
        const way = files.map((file) => path.relative(folder, file)).join(' → ');
        context.report({ node: source, messageId: 'circle', data: { way } });
      }
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      TSImportType: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
