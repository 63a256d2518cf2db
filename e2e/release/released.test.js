import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { createApp, install, LIBRARIES, writeFiles } from './apps.js';
import { compile, TYPES } from './compile.js';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

test('a program written against release c5e2351 compiles, and finds every name that it exported', async () => {
  const app = createApp();
  await install(app, ...LIBRARIES, ...TYPES, 'react', 'react-dom', 'vite');
  const entries = Object.entries(JSON.parse(fixture('exports-v1.json')));
  entries.forEach(([specifier, names], at) =>
    writeFiles(app, {
      [`exports-${at}.ts`]: `export { ${names.join(', ')} } from '${specifier}';`,
    }),
  );
  writeFiles(app, { 'program.tsx': fixture('program-v1.tsx') });
  expect((await compile(app)).stdout).toBe('');
});
