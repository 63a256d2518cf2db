import { createRequire } from 'node:module';

/** The compiler's own copy. */
export const sharp = createRequire(
  new URL('../../packages/book-compiler/package.json', import.meta.url),
)('sharp');

/** Gives numbers from 0 to 1, the same for the same seed. */
export function randomFrom(seed) {
  let state = Math.imul(seed + 1, 2654435761) >>> 0;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

const SIDE = 2048;
/** Detail at every scale, as [grain in pixels, strength]. It packs about as a busy painting does. */
const GRAINS = [
  [256, 150],
  [64, 80],
  [16, 56],
  [4, 44],
  [2, 28],
];

async function paintCanvas() {
  const random = randomFrom(0);
  const sum = new Float32Array(SIDE * SIDE * 3).fill(128);
  for (const [grain, strength] of GRAINS) {
    const raw = { width: SIDE / grain, height: SIDE / grain, channels: grain > 16 ? 3 : 1 };
    const specks = Uint8Array.from({ length: raw.width ** 2 * raw.channels }, () => random() * 256);
    const layer = await sharp(specks, { raw }).resize(SIDE).toColourspace('srgb').raw().toBuffer();
    layer.forEach((level, at) => (sum[at] += (level / 255 - 0.5) * strength));
  }
  return Uint8ClampedArray.from(sum);
}

let canvas;

/** Writes a picture of its own for each call, as PNG or JPEG by the file's name. */
export async function writePicture(file, [width, height], random) {
  const [left, top] = [width, height].map((side) => Math.floor(random() * (SIDE - side)));
  const picture = sharp(await (canvas ??= paintCanvas()), {
    raw: { width: SIDE, height: SIDE, channels: 3 },
  }).extract({ left, top, width, height });
  await (
    file.endsWith('.png') ? picture.png({ compressionLevel: 1 }) : picture.jpeg({ quality: 88 })
  ).toFile(file);
}
