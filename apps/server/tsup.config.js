import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { defineConfig } from 'tsup';

const SITE = 'dist/arcade';

export default defineConfig({
  entry: ['src/cli.ts'],
  format: 'esm',
  target: 'node20',
  clean: true,
  // The package carries the arcade and its library, compressed once here rather than for every request.
  async onSuccess() {
    cpSync('node_modules/@parlour/arcade/dist', SITE, { recursive: true });
    for (const name of readdirSync(SITE, { recursive: true })) {
      const file = path.join(SITE, name);
      if (/\.(js|css|html|json)$/.test(name)) {
        writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
        writeFileSync(`${file}.br`, brotliCompressSync(readFileSync(file)));
      }
    }
  },
});
