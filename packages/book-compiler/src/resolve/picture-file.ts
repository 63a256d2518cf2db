import type { Metadata, Sharp } from 'sharp';
import { Fault } from '../fault.ts';
import { LIMITS } from '../limits.ts';

/** A picture's name, for messages, and its bytes. */
export interface PictureFile<Content = Buffer> {
  name: string;
  content: Content;
}

/** A path serves in place of the bytes, where only the header is wanted. */
export type PictureSource = PictureFile<Buffer | string>;

/** A drawing has no pixels of its own, so it is drawn with its longer side this long. */
const DRAWN_LENGTH = 2400;
const USUAL_DENSITY = 72;

/** Opens a picture upright. Nothing is decoded until something is made of it. */
export async function openPicture(
  { name, content }: PictureSource,
  animated = false,
): Promise<Sharp> {
  const { default: sharp } = await import('sharp');
  // It would go on answering for a path whose file has changed.
  sharp.cache(false);
  const options = { autoOrient: true, failOn: 'error', limitInputPixels: false, animated } as const;
  const picture = sharp(content, options);
  const { format, width, height } = await picture.metadata();
  if (format === 'svg') {
    const density = (USUAL_DENSITY * DRAWN_LENGTH) / Math.max(width, height, 2);
    return sharp(content, {
      ...options,
      limitInputPixels: LIMITS.picturePixels,
      density: Math.max(1, density),
    });
  }
  if (width * height > LIMITS.picturePixels) {
    throw new Fault(
      name,
      `It is ${width}×${height} pixels, and the limit is ${LIMITS.picturePixels / 1e6} million. Make it smaller.`,
    );
  }
  return picture;
}

/** The width that an SVG asks for. One with only a `viewBox` takes whatever it is given. */
export async function statedWidth({ content }: PictureSource): Promise<number | undefined> {
  const { default: sharp } = await import('sharp');
  const isStated = /<svg\b[^>]*\swidth=["'][^"'%]+["']/.test(String(content.slice(0, 4096)));
  return isStated
    ? (await sharp(content, { limitInputPixels: false }).metadata()).width
    : undefined;
}

export const framesOf = ({ pages = 1, format, width, height }: Metadata): number =>
  /gif|webp/.test(format) && pages * width * height <= LIMITS.picturePixels ? pages : 1;

/** The same picture with no EXIF, XMP or IPTC, which may tell where it was taken and by whom. */
export async function withoutMetadata(file: PictureFile): Promise<Buffer> {
  const found = await (await openPicture(file)).metadata();
  // sharp does not look for the XMP of a GIF.
  if (!found.exif && !found.xmp && !found.iptc && !file.content.includes('XMP DataXMP')) {
    return file.content;
  }
  const picture = await openPicture(file, framesOf(found) > 1);
  const isLossy = found.format === 'jpeg' || found.format === 'webp';
  return picture.toFormat(found.format, isLossy ? { quality: 90 } : {}).toBuffer();
}
