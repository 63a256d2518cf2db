import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { randomFrom, writePicture } from './pictures.js';

const COMMON = 'the and of to a in was she he it that with her his on at but they had not'.split(
  ' ',
);
const SYLLABLES = 'an ber cor dal en fen gar hol is lor mar nor o pel ri sto tha ul ver win'.split(
  ' ',
);
const SHAPES = [
  [1024, 1024],
  [1536, 1024],
  [1024, 1024],
  [1024, 1536],
];
const CSS =
  '.c0{padding-top:0pt;line-height:1.15;text-align:left}.c1{color:#000000;font-weight:400;text-decoration:none;vertical-align:baseline;font-size:11pt;font-family:"Arial";font-style:normal}.c2{font-style:italic}.c3{font-weight:700}.c4{height:11pt}';
const UNTURNED =
  'transform: rotate(0.00rad) translateZ(0px); -webkit-transform: rotate(0.00rad) translateZ(0px);';

function proseFrom(random) {
  const pick = (list) => list[Math.floor(random() ** 2 * list.length)];
  const words = Array.from(
    { length: 4000 },
    () => pick(SYLLABLES) + pick(SYLLABLES) + pick(['', ...SYLLABLES]),
  );
  const sentence = () =>
    `${Array.from({ length: 15 }, () => pick(random() < 0.45 ? COMMON : words)).join(' ')}.`.replace(
      /^./,
      (letter) => letter.toUpperCase(),
    );
  const span = () =>
    `<span class="${pick(['c1', 'c1', 'c1', 'c2', 'c3'])}">${sentence()}&nbsp;</span>`;
  return () =>
    `<p class="c0">${span()}${span()}${span()}${span()}</p><p class="c0 c4"><span class="c1"></span></p>`;
}

function pictureMarkup(name, [width, height]) {
  const size = `width: 624.00px; height: ${((624 * height) / width).toFixed(2)}px;`;
  return `<p class="c0"><span style="overflow: hidden; display: inline-block; margin: 0.00px 0.00px; ${UNTURNED} ${size}"><img alt="" src="${name}" style="${size} margin-left: 0.00px; margin-top: 0.00px; ${UNTURNED}" title=""></span></p>`;
}

/**
 * Writes a book like a real export into `folder`, and gives its manuscript's path. It opens on
 * "Chapter 1", with "Once upon a time." and a picture. Two pictures in three are PNGs, and `scale`
 * shrinks them all.
 */
export async function writeRealisticBook(
  folder,
  { chapters = 8, pictures = 23, wordsPerChapter = 2400, scale = 1, seed = 1 } = {},
) {
  const random = randomFrom(seed);
  const paragraph = proseFrom(random);
  const perChapter = wordsPerChapter / 60;
  const spacing = (chapters * perChapter) / pictures;
  const body = [];
  const files = [['cover.jpg', SHAPES[3]]];
  for (let place = 0; place < chapters * perChapter; place += 1) {
    if (place % perChapter === 0) {
      const number = place / perChapter + 1;
      body.push(`<h1 class="c0" id="h.${number}"><span class="c1">Chapter ${number}</span></h1>`);
    }
    body.push(
      place === 0 ? '<p class="c0"><span class="c1">Once upon a time.</span></p>' : paragraph(),
    );
    while (files.length <= pictures && (files.length - 1) * spacing < place + 1) {
      const number = files.length;
      files.push([`images/image${number}.${number % 3 ? 'png' : 'jpg'}`, SHAPES[number % 4]]);
      body.push(pictureMarkup(...files[number]));
    }
  }

  await mkdir(path.join(folder, 'images'), { recursive: true });
  for (const [name, shape] of files) {
    const size = shape.map((side) => Math.round(side * scale));
    await writePicture(path.join(folder, name), size, random);
  }
  const manuscript = path.join(folder, 'Story.html');
  await writeFile(
    manuscript,
    `<html><head><meta content="text/html; charset=UTF-8" http-equiv="content-type"><style type="text/css">${CSS}</style></head><body class="doc-content">${body.join('')}</body></html>`,
  );
  await writeFile(path.join(folder, 'poem.html'), '<strong>Poem</strong>\nOne line,\nand another.');
  // As heavy as three minutes of music, though it does not play.
  await writeFile(path.join(folder, 'song.mp3'), Buffer.alloc(3_000_000 * scale, seed));
  return manuscript;
}
