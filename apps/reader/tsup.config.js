import { defineConfig } from 'tsup';

export default defineConfig({
  entry: ['src/cli.ts'],
  format: 'esm',
  target: 'node20',
  removeNodeProtocol: false,
  // Vite writes the reader there.
  clean: ['!site/**'],
});
