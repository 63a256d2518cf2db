import { colord, extend, type Colord, type Plugin } from 'colord';
import a11y from 'colord/plugins/a11y';
import names from 'colord/plugins/names';

extend([a11y, names] as unknown as Plugin[]);

/** The darkest of the reader's light pages and the lightest of its dark ones, notes included. */
const LIGHT_PAGE = '#efe3ca';
const DARK_PAGE = '#2a2622';
const LEGIBLE = 4.6;

function remembering<Result>(work: (text: string) => Result): (text: string) => Result {
  const known = new Map<string, Result>();
  return (text) => {
    if (!known.has(text)) {
      known.set(text, work(text));
    }
    return known.get(text) as Result;
  };
}

/** A CSS colour as `#rrggbb`, or `null` if it is none or is see-through. */
export const readColour = remembering((css): string | null => {
  const colour = colord(css);
  return colour.isValid() && colour.alpha() > 0.2 ? colour.alpha(1).toHex() : null;
});

/** The lightness of a grey from 0 to 255, or `null` for a colour with a hue. */
const greyLevel = remembering((hex): number | null => {
  const { r, g, b } = colord(hex).toRgb();
  return Math.max(r, g, b) - Math.min(r, g, b) < 16 ? g : null;
});

export const isPaper = (hex: string): boolean => (greyLevel(hex) ?? 0) > 240;

/** Whether a colour is only the document's ink, or a heading's grey, rather than a choice. */
export const isInk = (hex: string, isHeading: boolean): boolean =>
  isPaper(hex) || (greyLevel(hex) ?? 255) <= (isHeading ? 0x66 : 0x44);

/** The nearest shade of a colour that can be read on a backdrop. */
function legibleOn(hex: string, backdrop: string): string {
  const towards = colord('#000').contrast(backdrop) > colord('#fff').contrast(backdrop) ? -1 : 1;
  if (greyLevel(hex) !== null && isInk(hex, false) && colord(hex).contrast(backdrop) < LEGIBLE) {
    return towards > 0 ? '#ffffff' : '#000000';
  }
  const shade = (step: number): Colord => colord(hex).lighten(towards * step * 0.02);
  let step = 0;
  while (step < 50 && shade(step).contrast(backdrop) < LEGIBLE) {
    step += 1;
  }
  return shade(step).toHex();
}

const styleFor = remembering((pair): string => {
  const [colour = '', backdrop] = pair.split(' ');
  return backdrop
    ? `color:${legibleOn(colour || '#000000', backdrop)}`
    : `color:light-dark(${legibleOn(colour, LIGHT_PAGE)},${legibleOn(colour, DARK_PAGE)})`;
});

/** Colours text so that it is legible on its backdrop or, without one, on every kind of page. */
export const inkStyle = (colour: string | null, backdrop: string | null): string =>
  styleFor(`${colour ?? ''} ${backdrop ?? ''}`);

export const shadingStyle = (backdrop: string, colour: string | null = null): string =>
  `background-color:${backdrop};${inkStyle(colour, backdrop)}`;

/** An author's accent, in a shade for the light pages and one for the dark. */
export const shadesOf = (hex: string): { light: string; dark: string } => ({
  light: legibleOn(hex, LIGHT_PAGE),
  dark: legibleOn(hex, DARK_PAGE),
});
