// The peer of a first build: it only turns a library's PNGs into JPEGs.
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { sharp } from './pictures.js';

const [books] = process.argv.slice(2);
await Promise.all(
  readdirSync(books, { recursive: true })
    .filter((name) => name.endsWith('.png'))
    .map((name) => sharp(path.join(books, name)).flatten().jpeg({ quality: 85 }).toBuffer()),
);
