import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { packageFolders, root } from '../packages.js';
import { openProgram, report } from '../typescript.js';

const apps = readdirSync(path.join(root, 'apps'))
  .flatMap((app) => [path.join(root, 'apps', app), path.join(root, 'apps', app, 'site')])
  .filter((folder) => existsSync(path.join(folder, 'tsconfig.json')));

for (const folder of [...packageFolders(), ...apps]) {
  report(ts.getPreEmitDiagnostics(openProgram(folder)));
}
