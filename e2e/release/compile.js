import { run, writeFiles } from './apps.js';

export const TYPES = ['typescript', '@types/node', '@types/react', '@types/react-dom'];

/** Strictly, and our declarations too. */
export function compile(app) {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: 'nodenext',
    jsx: 'react-jsx',
    allowImportingTsExtensions: true,
    types: ['node', 'vite/client'],
  };
  writeFiles(app, { 'tsconfig.json': JSON.stringify({ compilerOptions }) });
  return run(app, 'npx', '--no', 'tsc');
}
