import type { CreateRaw, Sharp } from 'sharp';

/** A decoded picture. */
export interface Pixels {
  data: Buffer;
  raw: CreateRaw;
  /** For one more use. sharp's own `clone` would copy the pixels each time. */
  open(): Sharp;
}

/** The height of WebP's blocks, so a seam between two bands falls between blocks. */
export const BAND = 16;

async function hold(data: Buffer, raw: CreateRaw): Promise<Pixels> {
  const { default: sharp } = await import('sharp');
  return { data, raw, open: () => sharp(data, { raw }) };
}

export async function pixelsOf(source: Sharp): Promise<Pixels> {
  const { data, info } = await source.raw().toBuffer({ resolveWithObject: true });
  return hold(data, { width: info.width, height: info.height, channels: info.channels });
}

/** A sample of a picture: one in `every` of its horizontal bands. */
export function bandsOf({ data, raw }: Pixels, every: number): Promise<Pixels> {
  const bytes = raw.width * raw.channels * BAND;
  const bands = Array.from({ length: Math.floor(raw.height / BAND / every) }, (_, band) => {
    const start = (band * every + Math.floor(every / 2)) * bytes;
    return data.subarray(start, start + bytes);
  });
  return hold(Buffer.concat(bands), { ...raw, height: bands.length * BAND });
}
