import { readFileSync } from 'node:fs';
import path from 'node:path';
import { subset } from 'semver';
import { expect, test } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { readPackage, root } from './packages.js';

test('every Node that `engines` allows can install the lockfile', () => {
  const lockfile = readFileSync(path.join(root, 'pnpm-lock.yaml'), 'utf8');
  const { packages, snapshots } = parseAllDocuments(lockfile).at(-1).toJS();
  const needed = Object.keys(snapshots)
    .filter((id) => !snapshots[id].optional)
    .map((id) => id.replace(/\(.*/, ''));
  const ours = readPackage(root).engines.node;
  const refusing = needed.filter((id) => !subset(ours, packages[id].engines?.node ?? '*'));
  expect(needed).not.toEqual([]);
  expect(refusing).toEqual([]);
});
