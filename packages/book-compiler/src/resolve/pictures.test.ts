import fc from 'fast-check';
import { selectAll } from 'hast-util-select';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { colourAt, compile, distance, makeLibrary, parse } from '../fixtures/library.js';
import { doc, h1, img, jpg, p, plain, png } from '../fixtures/manuscript.js';
import { makeDraftPicture } from './draft-pictures.ts';

const COLOURS = { red: [255, 0, 0], lime: [0, 255, 0], blue: [0, 0, 255], white: [255, 255, 255] };
const nameOf = (colour) =>
  Object.keys(COLOURS).find((name) => distance(colour, COLOURS[name]) < 24);

/** Red and lime above, blue and see-through below. */
async function quarters() {
  const part = async (colour, left, top) => ({ input: await png(colour, 80, 40), left, top });
  const parts = [await part('red', 0, 0), await part('lime', 80, 0), await part('blue', 0, 40)];
  return plain(160, 80, '#0000').composite(parts).png().toBuffer();
}

const cornersOf = (content) =>
  Promise.all(
    [0.2, 0.8].flatMap((y) => [0.2, 0.8].map(async (x) => nameOf(await colourAt(content, x, y)))),
  );

async function show(name, content, framing) {
  const built = await compile(h1('One') + p(img(name, framing)), '', { [name]: content });
  const [picture] = built.book.pictures;
  return { ...built, picture, shown: picture && built.bytes(picture.sizes.at(-1).href) };
}

test.each([
  [{}, [160, 80], 'red lime blue white'],
  [{ window: [40, 40], from: [40, 0] }, [80, 80], 'lime lime white white'],
  [{ window: [80, 20], from: [0, 20] }, [160, 40], 'blue white blue white'],
  [{ rad: 1.57 }, [80, 160], 'blue red white lime'],
  [{ rad: 3.14 }, [160, 80], 'white blue lime red'],
  [{ rad: -1.57 }, [80, 160], 'lime white red blue'],
  [{ window: [80, 20], rad: 1.57 }, [40, 160], 'red red lime lime'],
  [{ window: [120, 40], from: [-20, 0] }, [160, 80], 'red lime blue white'],
])('the framing %j is applied', async (framing, size, corners) => {
  const { picture, shown } = await show('images/a.png', await quarters(), framing);
  expect([picture.width, picture.height]).toEqual(size);
  expect((await cornersOf(shown)).join(' ')).toBe(corners);
});

test('a tilted picture has see-through corners', async () => {
  const { shown, html } = await show('images/a.png', await png('red'), { rad: 0.5 });
  expect((await colourAt(shown, 0, 0))[3]).toBe(0);
  expect(html[0]).toMatch(/style="width:\d+px;aspect-ratio.*data-tilted/);
});

test('a PNG becomes a whole JPEG on white, and lazy WebP sizes that hold their place', async () => {
  const large = await sharp(await quarters())
    .resize(2000)
    .toBuffer();
  const { html, bytes, picture } = await show('images/a.png', large, { size: [624, 312] });
  expect(await sharp(bytes('images/a.jpg')).metadata()).toMatchObject({
    format: 'jpeg',
    width: 2000,
  });
  expect(await cornersOf(bytes('images/a.jpg'))).toEqual(['red', 'lime', 'blue', 'white']);
  expect(picture.sizes.map(({ width }) => width)).toEqual([400, 800, 1600]);
  for (const { href, width } of picture.sizes) {
    expect(await sharp(bytes(href)).metadata()).toMatchObject({ format: 'webp', width });
  }
  expect(selectAll('img', parse(html[0]))[0].properties).toMatchObject({
    loading: 'lazy',
    width: 1600,
    height: 800,
  });
  expect(html[0]).toContain('width:100%;aspect-ratio:1600/800');
});

test.each([
  ['grey', 'a.png', (image) => image.toColourspace('b-w').png()],
  ['16-bit', 'a.png', (image) => image.toColourspace('rgb16').png()],
  ['palette', 'a.png', (image) => image.png({ palette: true })],
  ['CMYK', 'a.jpg', (image) => image.removeAlpha().toColourspace('cmyk').jpeg()],
  ['GIF', 'a.gif', (image) => image.gif()],
  ['WebP', 'a.webp', (image) => image.webp()],
  ['misnamed', 'a.jpg', (image) => image.png()],
])('a %s picture is shown', async (_, name, save) => {
  const source = await save(plain(80, 40, '#808080')).toBuffer();
  const { shown, warnings, html } = await show(`images/${name}`, source);
  // A printer's grey is not quite a screen's.
  const grey = await colourAt(await sharp(source).removeAlpha().png().toBuffer(), 0.5, 0.5);
  expect(warnings).toEqual([]);
  expect(distance(await colourAt(shown, 0.5, 0.5), grey)).toBeLessThan(6);
  expect(html[0]).toMatch(/background-color:#[78].[78].[78]."/);
});

test('a busy picture gives up quality to stay light on a phone', async () => {
  const specks = fc.sample(fc.noBias(fc.nat(255)), { numRuns: 200 * 200, seed: 1 });
  const raw = { width: 200, height: 200, channels: 1 };
  const busy = await sharp(Uint8Array.from(specks), { raw })
    .resize(800)
    .linear(0.6, 50)
    .png()
    .toBuffer();
  expect((await sharp(busy).webp({ quality: 74 }).toBuffer()).length).toBeGreaterThan(90_000);
  expect((await show('images/a.png', busy)).shown.length).toBeLessThanOrEqual(72_000);
});

test('a photograph is turned upright, and a moving GIF keeps moving', async () => {
  const photo = await plain(80, 40, 'red').jpeg().withMetadata({ orientation: 6 }).toBuffer();
  expect((await show('images/a.jpg', photo)).picture).toMatchObject({ width: 40, height: 80 });
  const frames = [await png('red', 600, 300), await png('blue', 600, 300)];
  const gif = await sharp(frames, { join: { animated: true } })
    .gif()
    .toBuffer();
  const { picture, bytes } = await show('images/a.gif', gif);
  expect(await sharp(bytes(picture.sizes[0].href)).metadata()).toMatchObject({
    pages: 2,
    width: 400,
    height: 200,
  });
});

test('an animation’s allowance counts its frames', async () => {
  const frameOf = (seed) => {
    const specks = fc.sample(fc.noBias(fc.nat(255)), { numRuns: 40 * 40, seed });
    const raw = { width: 40, height: 40, channels: 1 };
    return sharp(Uint8Array.from(specks), { raw }).resize(300).png().toBuffer();
  };
  const frames = await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map(frameOf));
  const gif = await sharp(frames, { join: { animated: true } })
    .gif()
    .toBuffer();
  const atBest = await sharp(gif, { animated: true }).webp({ quality: 74, effort: 2 }).toBuffer();
  expect((await show('images/a.gif', gif)).shown.length).toBe(atBest.length);
});

test('a drawing is as sharp as a large picture, and as wide as it says', async () => {
  const drawing = (size) =>
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 100 50"><path d="M0 0h50v50H0z" fill="red"/></svg>`;
  const widthOf = async (size) => {
    const { book, html, bytes } = await compile(`${h1('One')}<p><img src="a.svg"></p>`, '', {
      'a.svg': drawing(size),
    });
    const largest = bytes(book.pictures[0].sizes.at(-1).href);
    expect(await sharp(largest).metadata()).toMatchObject({ width: 1600, height: 800 });
    expect(nameOf(await colourAt(largest, 0.497, 0.5))).toBe('red');
    return /style="width:([^;]+)/.exec(html[0])[1];
  };
  expect(await widthOf('width="100" height="50"')).toBe('100px');
  expect(await widthOf('')).toBe('100%');
});

test.each(['jpeg', 'png', 'webp'])('no published %s tells where it was taken', async (format) => {
  const photo = await plain(80, 40, 'red')
    .withExif({ IFD0: { Artist: 'Private Person' }, IFD3: { GPSLatitude: '51/1 30/1 0/1' } })
    .withXmp('<x:xmpmeta xmlns:x="adobe:ns:meta/">Private Person</x:xmpmeta>')
    .toFormat(format)
    .toBuffer();
  expect(photo.includes('Private Person')).toBe(true);
  const names = ['images/a', 'cover', 'contents/game/a'].map((stem) => `${stem}.${format}`);
  const files = Object.fromEntries(names.map((name) => [name, photo]));
  const { library, bytes } = await compile(h1('One') + p(img(names[0])), '', files);
  const telling = Object.entries(library.published()).filter(([, content]) =>
    /Private Person|Exif\0/.test(content),
  );
  expect(telling.map(([name]) => name)).toEqual([]);
  expect(await sharp(bytes(names[2])).metadata()).toMatchObject({ format, width: 80 });
});

test('a draft makes each picture when it is asked for, as a build would have', async () => {
  const library = makeLibrary({
    'tale/Story.html': doc(h1('One') + p(img('images/a.png', { rad: 1.57 }))),
    'tale/images/a.png': await quarters(),
  });
  await library.build({ draft: true });
  const [{ sizes }] = library.json('books/tale/book.json').pictures;
  expect(library.has(`books/tale/${sizes[0].href}`)).toBe(false);
  const make = (name) => makeDraftPicture(library.out, `books/tale/${name}`);
  expect(await cornersOf(await make(sizes[0].href))).toEqual(['blue', 'red', 'white', 'lime']);
  expect(await cornersOf(await make('images/a.jpg'))).toEqual(['red', 'lime', 'blue', 'white']);
  expect([await make('images/b.jpg'), await make('../../../a.jpg')]).toEqual([null, null]);

  library.write({ 'tale/images/a.png': await png('blue', 30, 20) });
  await library.build({ draft: true });
  expect(library.json('books/tale/book.json').pictures[0]).toMatchObject({ width: 20, height: 30 });
  expect(nameOf(await colourAt(await make('images/a.jpg'), 0.2, 0.2))).toBe('blue');

  await library.build();
  expect(Object.keys(library.published()).filter((name) => name.includes('/.'))).toEqual([]);
  expect(library.has('books/tale/images/a.jpg')).toBe(true);
});

describe('finding the file', () => {
  test.each([
    ['images/a.png', 'images/a.jpg', 'images/a.jpg'],
    ['images/a.png', 'Images/A.PNG', 'images/a.jpg'],
    ['./images\\a.png', 'images/a.png', 'images/a.jpg'],
    ['images/my%20caf%C3%A9.png', 'images/my cafe\u0301.png', 'images/my café.jpg'],
    ['images/no #1 100%.png', 'images/no #1 100%.png', 'images/no _1 100_.jpg'],
    ['images/no%20%231%20100%25.png', 'images/no #1 100%.png', 'images/no _1 100_.jpg'],
  ])('%s finds %s', async (src, file, published) => {
    const { json, bytes, warnings, book } = await compile(h1('One') + p(img(src)), '', {
      [file]: await jpg(),
    });
    expect(warnings).toEqual([]);
    expect(json('interactive_book_images.json')).toEqual([published]);
    expect(bytes(published).length).toBeGreaterThan(0);
    expect(bytes(book.pictures[0].sizes[0].href).length).toBeGreaterThan(0);
  });

  test('a PNG and a JPEG of one stem stay two pictures', async () => {
    const { json, bytes } = await compile(
      h1('One') + p(img('images/a.png'), img('images/a.jpg')),
      '',
      {
        'images/a.png': await png('red'),
        'images/a.jpg': await jpg('blue'),
      },
    );
    expect(json('interactive_book_images.json')).toEqual(['images/a-2.jpg', 'images/a.jpg']);
    expect(nameOf(await colourAt(bytes('images/a.jpg'), 0.5, 0.5))).toBe('blue');
  });

  test('pictures embedded in the manuscript become files', async () => {
    const embedded = async (colour) =>
      img(`data:image/png;base64,${(await png(colour)).toString('base64')}`);
    const { book, bytes, html } = await compile(
      h1('One') + p(await embedded('red'), await embedded('blue')),
    );
    const colours = book.pictures.map(({ sizes }) => colourAt(bytes(sizes[0].href), 0.5, 0.5));
    expect((await Promise.all(colours)).map(nameOf)).toEqual(['red', 'blue']);
    expect(html[0]).not.toContain('base64');
  });

  test.each([
    ['not a picture', () => 'hello'],
    ['empty', () => ''],
    ['cut short', async () => (await quarters()).subarray(0, 200)],
  ])('one that is %s is left out, with a warning', async (_, content) => {
    const { html, warnings } = await show('images/a.png', await content());
    expect(html).toEqual(['']);
    expect(warnings).toEqual([
      expect.stringMatching(/^images\/a.png: It cannot be read as a picture/),
    ]);
  });
});

test('any cover.* is the cover, and else the first picture', async () => {
  const files = { 'images/a.png': await png('red') };
  const coverOf = async (more) => {
    const { bytes } = await compile(h1('One') + p(img('images/a.png')), '', { ...files, ...more });
    expect((await sharp(bytes('cover.jpg')).metadata()).format).toBe('jpeg');
    return nameOf(await colourAt(bytes('cover.jpg'), 0.5, 0.5));
  };
  expect(await coverOf({ 'Cover.PNG': await png('blue') })).toBe('blue');
  expect(await coverOf({ 'cover.jpg': 'damaged' })).toBe('red');
  expect(await coverOf({})).toBe('red');
});

test('local sounds and films play in place, and a missing one is reported', async () => {
  const { html, json, read, warnings } = await compile(
    `${h1('One')}<audio src="(bell) 1.mp3" autoplay></audio><video><source src="gone.webm"><source src="media/a.MP4"></video><audio src="gone.mp3"></audio>`,
    '',
    { '(bell) 1.mp3': 'ding', 'media/a.MP4': 'film' },
  );
  expect(html[0]).toMatch(
    /<audio src="\(bell\)%201.mp3" controls preload="none">.*<video src="media\/a.MP4"/,
  );
  expect(json('interactive_book_media.json')).toEqual([
    { type: 'audio', src: '(bell) 1.mp3' },
    { type: 'video', src: 'media/a.MP4' },
  ]);
  expect(read('media/a.MP4')).toBe('film');
  expect(warnings).toEqual([expect.stringContaining('gone.mp3')]);
});
