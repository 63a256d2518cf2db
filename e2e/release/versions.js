// The versions that the rehearsal installs, so that another package's release cannot fail it.
import path from 'node:path';
import { publishedFolders, readPackage, root } from '../../tooling/packages.js';

/** What only the rehearsal's apps use. */
const TOOLS = {
  esbuild: '0.28.2',
  jest: '30.5.2',
  'jest-environment-jsdom': '30.5.2',
  next: '16.5.3',
  tsx: '4.23.18',
  vue: '3.5.48',
  webpack: '5.114.4',
};

/** The outside dependencies of one kind that a folder has, as the lockfile installed them. */
const installed = (folder, kind) =>
  Object.entries(readPackage(folder)[kind] ?? {})
    .filter(([, range]) => !range.startsWith('workspace:'))
    .map(([name]) => [name, readPackage(path.join(folder, 'node_modules', name)).version]);

const DEPENDENCIES = publishedFolders().flatMap((folder) => installed(folder, 'dependencies'));

/** npm's `overrides`. Each names its major, since a tool such as Jest may need an older one. */
export const OVERRIDES = Object.fromEntries(
  DEPENDENCIES.map(([name, version]) => [`${name}@^${version}`, version]),
);

const VERSIONS = {
  ...Object.fromEntries([...installed(root, 'devDependencies'), ...DEPENDENCIES]),
  ...TOOLS,
};

/** Adds its version to an outside package's name. */
export function pinned(name) {
  if (/^@?parlour|.@/.test(name)) {
    return name;
  }
  if (!VERSIONS[name]) {
    throw new Error(`Give ${name} a version in e2e/release/versions.js.`);
  }
  return `${name}@${VERSIONS[name]}`;
}
