import type { Element } from 'hast';
import type { PictureRun } from '../model.ts';
import { element } from './markup.ts';
import type { Published } from '../resolve/pictures.ts';

/** A picture this wide on the author's page fills the column. */
const FULL_WIDTH = 540;
const COLUMN = 680;
/** One this narrow stays in its line of text. */
const ICON_WIDTH = 120;

/** A lazy picture in a span that holds its place. `number` counts through the book's pictures, or its equations. */
export function writePicture(
  run: PictureRun,
  published: Published,
  number: number,
  hasWords: boolean,
): Element {
  const { sizes, hrefs, colour } = published;
  const { width = 1, height = 1 } = sizes.at(-1) ?? {};
  const shown = run.width ?? published.statedWidth ?? width;
  const fills = shown >= FULL_WIDTH;
  const widest = fills ? COLUMN : shown;
  const img = element('img', {
    src: hrefs[Math.min(1, hrefs.length - 1)],
    srcSet: hrefs.map((href, place) => `${href} ${sizes[place]?.width}w`).join(', '),
    // On a phone, two pixels to the point look as sharp as three, for a third of the bytes.
    sizes: `(max-width:500px) and (min-resolution:2.01dppx) ${Math.min(widest, 224)}px, (max-width:${widest}px) 92vw, ${widest}px`,
    alt: run.alt,
    width,
    height,
    loading: 'lazy',
    decoding: 'async',
  });
  const properties = {
    className: ['parlour-book-picture'],
    style: `width:${fills ? '100%' : `${shown}px`};aspect-ratio:${width}/${height};background-color:${colour}`,
    [run.isSymbol ? 'dataSymbol' : 'dataPicture']: String(number),
    dataInline: hasWords && (run.isSymbol || shown <= ICON_WIDTH) ? '' : undefined,
    dataTilted: run.rotate % 90 === 0 ? undefined : '',
  };
  return element('span', properties, [img]);
}
