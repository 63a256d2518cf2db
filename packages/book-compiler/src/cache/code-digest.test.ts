import { appendFileSync, cpSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { makeLibrary } from '../fixtures/library.js';
import { codeDigest, compilerDigest } from './code-digest.ts';

test('the cache key changes with every module of the compiler, in whatever folder', () => {
  const copy = path.join(makeLibrary().root, 'src');
  cpSync(path.join(import.meta.dirname, '..'), copy, { recursive: true });
  expect(codeDigest(copy)).toBe(compilerDigest());

  const modules = readdirSync(copy, { recursive: true }).filter((name) =>
    /(?<!\.test)\.ts$/.test(name),
  );
  expect(modules).toContain(path.join('import', 'html', 'importer.ts'));
  const keys = modules.map((name) => {
    appendFileSync(path.join(copy, name), '\n');
    return codeDigest(copy);
  });
  expect(new Set([compilerDigest(), ...keys]).size).toBe(modules.length + 1);
});
