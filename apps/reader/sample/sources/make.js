// Remakes ../books. Given names, such as `marsh cover`, it redraws only those pictures.
import { copyFile, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { books, shelves } from './library.js';
import { manuscript } from './tools/manuscript.js';
import { render } from './tools/render.js';
import { writeSong } from './tools/synth.js';

const here = import.meta.dirname;
const root = join(here, '../books');
const only = process.argv.slice(2);
const wanted = (name) => only.length === 0 || only.includes(name);
const writeJson = (file, value) => writeFile(file, `${JSON.stringify(value, null, 2)}\n`);

if (only.length === 0) {
  await rm(root, { recursive: true, force: true });
}

for (const { path, meta, cover } of [...shelves, ...books]) {
  await mkdir(join(root, path), { recursive: true });
  await writeJson(join(root, path, 'meta.json'), meta);
  if (cover && wanted('cover')) {
    await render(cover(), [800, 1200], 800, join(root, path, 'cover.jpg'));
  }
}

for (const book of books) {
  const { path, source, meta, size, files, scenes, enemies, song, poem } = book;
  const folder = join(root, path);
  const pictures = {};
  await mkdir(join(folder, 'images'), { recursive: true });
  for (const [name, file] of Object.entries(files)) {
    pictures[name] = { file, ratio: size[0] / size[1] };
    if (wanted(name)) {
      await render(scenes[name](), size, 1400, join(folder, 'images', file));
    }
  }
  if (book.isMarkdown) {
    await copyFile(join(here, source, 'story.md'), join(folder, 'story.md'));
  } else {
    const story = await readFile(join(here, source, 'story.txt'), 'utf8');
    const name = `${meta.title.replaceAll(' ', '')}.html`;
    await writeFile(join(folder, name), manuscript(story, pictures));
  }
  if (enemies) {
    await writeJson(join(folder, 'enemy_metadata.json'), enemies);
  }
  if (poem) {
    await copyFile(join(here, source, poem), join(folder, 'poem.html'));
  }
  if (song && wanted('song')) {
    writeSong(song, join(folder, 'song.mp3'));
  }
}
