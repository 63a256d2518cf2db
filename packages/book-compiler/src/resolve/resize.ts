import type { Sharp } from 'sharp';
import type { Framing } from '../model.ts';
import { Fault } from '../fault.ts';
import { LIMITS } from '../limits.ts';

/** The sizes made of a picture, smallest first, and the colour that holds its place. */
export interface Rendering {
  sizes: { width: number; height: number }[];
  colour: string;
}

/** Raise this when the same picture would come out differently, so that caches let go of it. */
export const RECIPE = 1;

const WIDTHS = [400, 800, 1600];
const TALLEST = 6400;
/** A busy picture gives up some quality to stay within this, in bytes for each pixel of length. */
const WEIGHT = 90;
/** A size wider than this is for large screens, and may weigh twice as much. */
const PHONE_WIDTH = 880;
const BEST = 74;
const WORST = 20;
const WHITE = '#fff';

async function open(name: string, content: Buffer, animated = false): Promise<Sharp> {
  const { default: sharp } = await import('sharp');
  const options = { autoOrient: true, failOn: 'error', limitInputPixels: false, animated } as const;
  const picture = sharp(content, options);
  const { width, height } = await picture.metadata();
  if (width * height > LIMITS.picturePixels) {
    throw new Fault(
      name,
      `It is ${width}×${height} pixels, and the limit is ${LIMITS.picturePixels / 1e6} million. Make it smaller.`,
    );
  }
  return picture;
}

/** A picture in the format that its extension names, on white. One that has it already is kept. */
export async function convert(name: string, content: Buffer, extension: string): Promise<Buffer> {
  const format = extension === 'gif' || extension === 'webp' ? extension : 'jpeg';
  const picture = await open(name, content);
  return (await picture.metadata()).format === format
    ? content
    : picture.flatten({ background: WHITE }).toFormat(format, { quality: 85 }).toBuffer();
}

export async function makeCover(name: string, content: Buffer): Promise<Buffer> {
  return (await open(name, content))
    .resize(480, 720, { fit: 'outside', withoutEnlargement: true })
    .flatten({ background: WHITE })
    .jpeg({ quality: 74, mozjpeg: true })
    .toBuffer();
}

/** The picture cropped and turned, as plain pixels, from which every size is quick to make. */
async function frame(picture: Sharp, { crop, rotate }: Framing): Promise<Sharp> {
  const { default: sharp } = await import('sharp');
  const whole = (await picture.metadata()).autoOrient;
  if (crop) {
    const span = (from: number, extent: number, size: number): [number, number] => {
      const start = Math.min(Math.round(from * size), size - 1);
      return [start, Math.max(1, Math.min(Math.round(extent * size), size - start))];
    };
    const [left, width] = span(crop[0], crop[2], whole.width);
    const [top, height] = span(crop[1], crop[3], whole.height);
    picture.extract({ left, top, width, height });
  }
  const pixelsOf = async (source: Sharp): Promise<Sharp> => {
    const { data, info } = await source.raw().toBuffer({ resolveWithObject: true });
    return sharp(data, { raw: info });
  };
  const widest = rotate ? TALLEST / 2 : WIDTHS.at(-1);
  const upright = await pixelsOf(
    picture
      .resize(widest, TALLEST, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: WHITE })
      .toColourspace('srgb'),
  );
  return rotate ? pixelsOf(upright.rotate(rotate, { background: '#fff0' })) : upright;
}

/** Encodes at `quality` or, if that is too heavy, at the lower one that should just fit. */
async function encode(
  picture: Sharp,
  { width, height }: Rendering['sizes'][number],
  quality: number,
): Promise<{ content: Buffer; quality: number }> {
  const sized = picture.clone().resize(width, height, { fit: 'fill' });
  const content = await sized.webp({ quality, effort: 2 }).toBuffer();
  const isLarge = width > PHONE_WIDTH;
  const most = Math.max(width, height, 200) * WEIGHT * (isLarge ? 2 : 1);
  if (content.length <= most || quality <= WORST) {
    return { content, quality };
  }
  // A WebP weighs about as much as its quality plus twenty.
  const fitting = Math.floor(((quality + 20) * most * 0.97) / content.length) - 20;
  return encode(picture, { width, height }, Math.max(WORST, fitting));
}

/** Makes a picture's sizes as WebP. It is never enlarged, and one that moves keeps moving. */
export async function resize(
  name: string,
  content: Buffer,
  framing: Framing,
): Promise<Rendering & { encoded: Buffer[] }> {
  const original = await open(name, content);
  const { pages = 1, format, width: across, height: down } = await original.metadata();
  const still = await frame(original, framing);
  const whole = await still.metadata();
  const isFilm =
    pages > 1 && /gif|webp/.test(format) && pages * across * down <= LIMITS.picturePixels;
  const moves = isFilm && !framing.crop && !framing.rotate;
  const source = moves ? await open(name, content, true) : still;
  const largest = Math.min(whole.width, Math.max(...WIDTHS));
  const sizes = [...WIDTHS.filter((width) => width * 1.1 < largest), largest].map((width) => ({
    width,
    height: Math.max(1, Math.round((width * whole.height) / whole.width)),
  }));
  const encoded: Buffer[] = [];
  let quality = BEST;
  for (const size of sizes) {
    // A picture that is too busy at one size is seldom calmer at the next.
    const allowance = size.width > PHONE_WIDTH ? 25 : 0;
    const made = await encode(source, size, Math.min(BEST, quality + allowance));
    encoded.push(made.content);
    quality = made.quality;
  }
  const average = await still.clone().resize(1, 1, { fit: 'fill' }).raw().toBuffer();
  return { sizes, encoded, colour: `#${average.toString('hex')}` };
}
