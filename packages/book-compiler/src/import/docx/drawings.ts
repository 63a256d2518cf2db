import { quote } from '../../fault.ts';
import type { Framing, PictureRun } from '../../model.ts';
import { attribute, childrenOf, named, parentOf, type Element } from '../tree.ts';
import { child } from '../xml.ts';
import type { Reader } from './reader.ts';

const EMUS_IN_PIXEL = 9525;

/** The elements of a name within a drawing, but not within its text boxes. */
export const drawn = (within: Element, name: string): Element[] =>
  childrenOf(within).flatMap((element) => {
    if (element.tagName === name) {
      return [element];
    }
    return element.tagName === 'txbxContent' ? [] : drawn(element, name);
  });

/** `cuts` are the shares cut from the left, top, right and bottom. A negative one only adds a margin. */
function cropOf(cuts: number[]): Framing['crop'] {
  const [left = 0, top = 0, right = 0, bottom = 0] = cuts.map((cut) => Math.max(cut || 0, 0));
  const [width, height] = [1 - left - right, 1 - top - bottom];
  return width * height < 1 && width > 0 && height > 0 ? [left, top, width, height] : null;
}

type Placed = Omit<PictureRun, 'type' | 'src'> & { id: string | undefined };

function placePicture(picture: Element, drawing: Element): Placed {
  const [cut] = named(picture, 'srcRect');
  const [transform] = named(picture, 'xfrm');
  const share = (typed = ''): number => parseFloat(typed) / (typed.endsWith('%') ? 100 : 100_000);
  const rotate =
    ((Math.round(Number(attribute(transform, 'rot')) / 60_000 || 0) % 360) + 360) % 360;
  const size = child(transform, 'ext') ?? drawn(drawing, 'extent')[0];
  const across = Number(attribute(size, rotate % 180 === 90 ? 'cy' : 'cx'));
  const [described] = drawn(drawing, 'docPr');
  const ids = [...named(picture, 'blip'), ...named(picture, 'svgBlip')].flatMap(
    (blip) => attribute(blip, 'embed') || attribute(blip, 'link') || [],
  );
  return {
    id: ids[0],
    alt: attribute(described, 'descr') || attribute(described, 'title') || '',
    width: Math.round(across / EMUS_IN_PIXEL) || null,
    crop: cropOf(['l', 't', 'r', 'b'].map((side) => share(attribute(cut, side)))),
    rotate,
  };
}

/** A picture as Word wrote it before 2007. */
function placeOldPicture(data: Element): Placed {
  const shape = parentOf(data) ?? data;
  const share = (typed = ''): number => parseFloat(typed) / (typed.endsWith('f') ? 65_536 : 1);
  const points = /(?:^|;)\s*width:([\d.]+)pt/.exec(attribute(shape, 'style') ?? '')?.[1];
  return {
    id: attribute(data, 'id'),
    alt: attribute(shape, 'alt') ?? '',
    width: Math.round((Number(points) * 4) / 3) || null,
    crop: cropOf(
      ['left', 'top', 'right', 'bottom'].map((side) => share(attribute(data, `crop${side}`))),
    ),
    rotate: 0,
  };
}

export function readPictures(reader: Reader, drawing: Element): PictureRun[] {
  const placed = [
    ...drawn(drawing, 'pic').map((picture) => placePicture(picture, drawing)),
    ...drawn(drawing, 'imagedata').map(placeOldPicture),
  ];
  if (
    placed.length === 0 &&
    drawn(drawing, 'graphic').length > 0 &&
    named(drawing, 'txbxContent').length === 0
  ) {
    const name = attribute(drawn(drawing, 'docPr')[0], 'name') ?? '';
    reader.warn(
      `The chart, diagram or shape ${quote(name)} is left out, with any words in it. Insert it as a picture.`,
    );
  }
  return placed.flatMap(({ id = '', alt, ...framing }) => {
    const { target = '', isExternal = true } = reader.relationships.get(id) ?? {};
    const src = isExternal ? null : reader.file.picture(target);
    if (!src) {
      reader.warn(
        `The picture ${quote(target)} is not within the document, so it is left out. Insert the picture itself, not a link to it.`,
      );
    }
    return src
      ? { type: 'picture', src, alt: alt.replace(/\s+/g, ' ').trim(), hidesRest: true, ...framing }
      : [];
  });
}
