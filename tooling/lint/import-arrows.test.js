import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { root } from '../packages.js';

const eslint = new ESLint({ cwd: root });

async function breaksArrow(folder, code) {
  const [result] = await eslint.lintText(code, { filePath: `${folder}/src/probe.ts` });
  expect(result.fatalErrorCount).toBe(0);
  return result.messages.some(({ ruleId }) => ruleId === 'parlour/import-arrows');
}

test.each([
  ['packages/core', "import '@parlour/minesweeper';"],
  ['packages/core', "import 'node:fs';"],
  ['packages/minesweeper', "import 'react';"],
  ['packages/minesweeper', "export * from '@parlour/react';"],
  ['packages/minesweeper', "void import('@parlour/rooms');"],
  ['packages/minesweeper', "import '../../core/src/match.ts';"],
  ['packages/minesweeper-react', "import '@parlour/memory-pairs';"],
  ['packages/react', "import '@parlour/minesweeper-react/entry';"],
  ['packages/rooms-server', "import '@parlour/minesweeper';"],
  ['packages/book-react', "import '@parlour/minesweeper-react';"],
  ['apps/arcade', "import '../../../packages/core/src/match.ts';"],
])('%s may not: %s', async (folder, code) => {
  expect(await breaksArrow(folder, code)).toBe(true);
});

test.each([
  ['packages/minesweeper', "import '@parlour/core/testing';"],
  ['packages/minesweeper-react', "import '@parlour/minesweeper'; import '@parlour/react';"],
  ['packages/book', "import '@parlour/magic-combat';"],
  ['apps/arcade', "import '@parlour/minesweeper-react/entry';"],
])('%s may: %s', async (folder, code) => {
  expect(await breaksArrow(folder, code)).toBe(false);
});
