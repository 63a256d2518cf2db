import type { Framing, PictureRun } from '../../model.ts';
import { pixels, type Declared } from './cascade.ts';
import { attribute, type Element } from '../tree.ts';

const DEGREES: Record<string, number> = { rad: 180 / Math.PI, deg: 1, turn: 360 };
/** Sizes are exported to a hundredth of a pixel, and do not always agree. */
const SLACK = 0.004;

function turnOf({ transform = '' }: Declared): number {
  const [, amount, unit = ''] = /rotate\(\s*(-?[\d.]+)(rad|deg|turn)/.exec(transform) ?? [];
  return Number(amount) * (DEGREES[unit] ?? 0) || 0;
}

/** The part of one side that shows through the span, as its start and extent. */
function showing(margin?: string, whole?: string, window?: string): [number, number] {
  const size = pixels(whole);
  const opening = pixels(window);
  if (!size || !opening) {
    return [0, 1];
  }
  const from = -(pixels(margin) ?? 0) / size;
  const start = Math.max(from, 0);
  const extent = Math.min(from + opening / size, 1) - start;
  return extent <= 0 || extent > 1 - SLACK ? [0, 1] : [start, extent];
}

/** An export shows a picture through a sized span, which crops it and turns it. */
export function readPicture(
  img: Element,
  own: Declared,
  around: Declared,
  isExport: boolean,
): PictureRun {
  const span = around.overflow === 'hidden' ? around : {};
  const [x, width] = showing(own['margin-left'], own.width, span.width);
  const [y, height] = showing(own['margin-top'], own.height, span.height);
  const crop: Framing['crop'] = width < 1 || height < 1 ? [x, y, width, height] : null;
  const rotate = ((Math.round(turnOf(span) + turnOf(own)) % 360) + 360) % 360;
  const across = pixels(span.width) ?? pixels(own.width) ?? pixels(attribute(img, 'width'));
  const down = pixels(span.height) ?? pixels(own.height) ?? across;
  const angle = (rotate * Math.PI) / 180;
  const turned =
    Math.abs((across ?? 0) * Math.cos(angle)) + Math.abs((down ?? 0) * Math.sin(angle));
  return {
    type: 'picture',
    src: attribute(img, 'src') ?? attribute(img, 'xlink:href') ?? attribute(img, 'href') ?? '',
    alt: (attribute(img, 'alt') ?? '').replace(/\s+/g, ' ').trim(),
    width: Math.round(turned) || null,
    crop,
    rotate,
    // An export gives every picture a size and an `alt`, and an equation neither.
    isSymbol: isExport && img.attrs.length === 1 && span !== around,
  };
}
