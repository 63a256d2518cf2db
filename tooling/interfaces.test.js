import { readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { describeInterface } from './interfaces.js';
import { publishedFolders, readPackage, root } from './packages.js';

const REPORTS = path.join(root, 'interfaces');
const ADVICE = 'If the change is meant, run `npm run interfaces`, and say so in a changeset';

const reports = publishedFolders().map((folder) => [
  `${path.basename(readPackage(folder).name)}.txt`,
  folder,
]);

test.each(reports)('the built interface is as %s reports it', (file, folder) =>
  expect(describeInterface(folder), ADVICE).toMatchFileSnapshot(path.join(REPORTS, file)),
);

test('no package has gone', () => {
  expect(reports.map(([file]) => file)).toEqual(expect.arrayContaining(readdirSync(REPORTS)));
});
