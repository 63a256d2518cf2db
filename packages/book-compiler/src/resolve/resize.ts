import type { Sharp } from 'sharp';
import type { Framing } from '../model.ts';
import {
  framesOf,
  openPicture,
  statedWidth,
  withoutMetadata,
  type PictureFile,
  type PictureSource,
} from './picture-file.ts';
import { BAND, bandsOf, pixelsOf, type Pixels } from './pixels.ts';

export interface Size {
  width: number;
  height: number;
}

/** The sizes made of a picture, smallest first, and the colour that holds its place. */
export interface Rendering {
  sizes: Size[];
  colour: string;
  /** How wide a drawing asks to be shown. */
  statedWidth?: number;
}

/** Raise this when the same picture would come out differently, so that caches let go of it. */
export const RECIPE = 2;

export const UNFRAMED: Framing = { crop: null, rotate: 0 };

const SMALLEST = 400;
const WIDEST = 1600;
const WIDTHS = [SMALLEST, 800, WIDEST];
const TALLEST = 6400;
/** A busy picture gives up some quality to stay within this, in bytes for each pixel of length. */
const WEIGHT = 90;
/** A size wider than this is for large screens, where time to make it counts for more than weight. */
const PHONE_WIDTH = 880;
const LARGE_WEIGHT = 240;
const BEST = 74;
const WORST = 20;
const WHITE = '#fff';

function cropOf({ crop }: Framing, whole: Size): Size & { left: number; top: number } {
  const [x, y, across, down] = crop ?? [0, 0, 1, 1];
  const span = (from: number, extent: number, size: number): [number, number] => {
    const start = Math.min(Math.round(from * size), size - 1);
    return [start, Math.max(1, Math.min(Math.round(extent * size), size - start))];
  };
  const [left, width] = span(x, across, whole.width);
  const [top, height] = span(y, down, whole.height);
  return { left, top, width, height };
}

const widestBeforeTurning = ({ rotate }: Framing): number => (rotate ? TALLEST / 2 : WIDEST);

/** The sizes that a picture will have, from its header alone. It is never enlarged. */
export async function measure(
  file: PictureSource,
  framing: Framing,
): Promise<Omit<Rendering, 'colour'>> {
  const { autoOrient, format } = await (await openPicture(file)).metadata();
  const { width, height } = cropOf(framing, autoOrient);
  const scale = Math.min(1, widestBeforeTurning(framing) / width, TALLEST / height);
  const angle = (framing.rotate * Math.PI) / 180;
  const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  const [across, down] = [width * cos + height * sin, width * sin + height * cos];
  const largest = Math.min(Math.max(1, Math.round(across * scale)), WIDEST);
  const sizes = [...WIDTHS.filter((each) => each * 1.1 < largest), largest].map((each) => ({
    width: each,
    height: Math.max(1, Math.round((each * down) / across)),
  }));
  return { sizes, statedWidth: format === 'svg' ? await statedWidth(file) : undefined };
}

/** The picture cropped and turned, as plain pixels, from which every size is quick to make. */
async function frame(file: PictureFile, framing: Framing): Promise<Pixels> {
  const picture = await openPicture(file);
  if (framing.crop) {
    picture.extract(cropOf(framing, (await picture.metadata()).autoOrient));
  }
  const upright = await pixelsOf(
    picture
      .resize(widestBeforeTurning(framing), TALLEST, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: WHITE })
      .toColourspace('srgb'),
  );
  const { rotate } = framing;
  return rotate ? pixelsOf(upright.open().rotate(rotate, { background: '#fff0' })) : upright;
}

/** A WebP weighs about as much as its quality plus twenty. */
const heft = (quality: number): number => quality + 20;

/** The best quality at which a picture that weighs `bytes` at `quality` should weigh `most`. */
const fittingQuality = (quality: number, bytes: number, most: number): number =>
  Math.min(BEST, Math.max(WORST, Math.floor((heft(quality) * most * 0.97) / bytes) - heft(0)));

/** The weight at the best quality, from a fifth of the picture. It spares a busy one a second try. */
async function estimateWeight(pixels: Pixels, effort: number): Promise<number> {
  const sample = await bandsOf(pixels, 5);
  const { length } = await sample.open().webp({ quality: BEST, effort }).toBuffer();
  // The seams between bands add about a twentieth.
  return (0.95 * length * pixels.raw.height) / sample.raw.height;
}

/** Makes the files of one picture in one framing. It is decoded once, when the first is asked for. */
export class Renderer {
  private framed: Promise<Pixels> | undefined;

  constructor(
    private readonly file: PictureFile,
    private readonly framing: Framing,
  ) {}

  private async still(): Promise<Sharp> {
    return (await (this.framed ??= frame(this.file, this.framing))).open();
  }

  async colour(): Promise<string> {
    const average = (await this.still()).resize(1, 1, { fit: 'fill' });
    return `#${(await average.raw().toBuffer()).toString('hex')}`;
  }

  /** One size as WebP. A picture that moves keeps moving, unless it is cropped or turned. */
  async webp({ width, height }: Size): Promise<Buffer> {
    const isWhole = !this.framing.crop && !this.framing.rotate;
    const frames = isWhole ? framesOf(await (await openPicture(this.file)).metadata()) : 1;
    const isLarge = width > PHONE_WIDTH;
    const most = Math.max(width, height, 200) * (isLarge ? LARGE_WEIGHT : WEIGHT) * frames;
    const source = frames > 1 ? await openPicture(this.file, true) : await this.still();
    source.resize(width, height, { fit: 'fill' });
    // More effort makes a picture lighter, and no better to look at.
    const effort = isLarge ? 0 : 2;
    const isWorthSampling = frames === 1 && !isLarge && width > SMALLEST && height > 8 * BAND;
    const sized = isWorthSampling ? await pixelsOf(source) : null;
    let quality = sized ? fittingQuality(BEST, await estimateWeight(sized, effort), most) : BEST;
    for (;;) {
      const content = await (sized?.open() ?? source).webp({ quality, effort }).toBuffer();
      if (content.length <= most || quality <= WORST) {
        return content;
      }
      quality = fittingQuality(quality, content.length, most);
    }
  }

  /** For an author's own games: the picture on white, in the format that `extension` names. */
  async copy(extension: string, isFramed: boolean): Promise<Buffer> {
    const format = extension === 'gif' || extension === 'webp' ? extension : 'jpeg';
    const original = await openPicture(this.file);
    const found = await original.metadata();
    if (found.format === format && !isFramed) {
      return withoutMetadata(this.file);
    }
    const { crop, rotate } = this.framing;
    const isDecoded = !crop && !rotate && found.width <= WIDEST && found.height <= WIDEST;
    return (isFramed || isDecoded ? await this.still() : original)
      .flatten({ background: WHITE })
      .toFormat(format, { quality: 85, optimiseCoding: false })
      .toBuffer();
  }

  async cover(): Promise<Buffer> {
    return (await this.still())
      .resize(480, 720, { fit: 'outside', withoutEnlargement: true })
      .flatten({ background: WHITE })
      .jpeg({ quality: 74, mozjpeg: true })
      .toBuffer();
  }
}
