import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Linter } from 'eslint';
import typescript from 'typescript-eslint';
import { afterAll, expect, test } from 'vitest';
import { noImportCircles } from './no-import-circles.js';

const folder = mkdtempSync(path.join(tmpdir(), 'parlour-circles-'));
mkdirSync(path.join(folder, 'rules'));
writeFileSync(path.join(folder, 'rules/turn.ts'), "import type { Board } from '../view.ts';");
writeFileSync(path.join(folder, 'view.ts'), "export * from './board.ts';");
writeFileSync(path.join(folder, 'cells.ts'), "import 'valibot';");
afterAll(() => rmSync(folder, { recursive: true }));

const config = {
  files: ['**/*.ts'],
  languageOptions: { parser: typescript.parser },
  plugins: { parlour: { rules: { circles: noImportCircles } } },
  rules: { 'parlour/circles': 'error' },
};
const lintBoard = (code) =>
  new Linter({ cwd: folder })
    .verify(code, config, path.join(folder, 'board.ts'))
    .map(({ message }) => message.replaceAll(path.sep, '/'));

test.each([
  "import { turn } from './rules/turn.ts';",
  "import type { Turn } from './rules/turn.ts';",
  "void import('./rules/turn.ts');",
])('names the circle that %s closes', (code) => {
  expect(lintBoard(code)).toEqual([
    'This import leads back here: rules/turn.ts → view.ts → board.ts.',
  ]);
});

test('allows an import that does not lead back', () => {
  expect(lintBoard("import './cells.ts';")).toEqual([]);
});
