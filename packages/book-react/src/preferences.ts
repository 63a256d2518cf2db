import { useStored, type Theme } from '@parlour/react';
import * as v from 'valibot';

export const TYPE_SIZE = { min: 17, max: 30 };
export const SECONDS = { min: 1, max: 60 };
/** Of the voice's own, in per cent. */
export const SPEED = { min: 50, max: 200 };
export const TYPEFACES = ['serif', 'sans', 'clear'] as const;
export const SPACINGS = ['tight', 'normal', 'loose'] as const;
export const ALIGNMENTS = ['original', 'ragged', 'justified'] as const;
export const PAGES = ['auto', 'light', 'sepia', 'dark'] as const;

const within = ({ min, max }: typeof SECONDS): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

interface Preferences {
  /** In pixels, where the browser's own text has 16. */
  size: number;
  /** Without one, each book has its author's. */
  typeface?: (typeof TYPEFACES)[number];
  spacing?: (typeof SPACINGS)[number];
  alignment?: (typeof ALIGNMENTS)[number];
  page: (typeof PAGES)[number];
  shortcuts: boolean;
  /** For each picture of a slideshow. */
  seconds: number;
  speed?: number;
  /** The name of a voice, by the language that it reads. */
  voices?: Record<string, string>;
  /** Chosen only where the library has the page to itself. */
  language?: string;
}

const schema = v.object({
  size: within(TYPE_SIZE),
  typeface: v.optional(v.picklist(TYPEFACES)),
  spacing: v.optional(v.picklist(SPACINGS)),
  alignment: v.optional(v.picklist(ALIGNMENTS)),
  page: v.picklist(PAGES),
  shortcuts: v.boolean(),
  seconds: within(SECONDS),
  speed: v.optional(within(SPEED)),
  voices: v.optional(v.record(v.string(), v.string())),
  language: v.optional(v.string()),
});

const USUAL: Preferences = {
  size: 19,
  page: 'auto',
  shortcuts: true,
  seconds: 12,
};

/** How this reader likes every book. */
export function usePreferences(): [Preferences, (change: Partial<Preferences>) => void] {
  const [preferences, store] = useStored<Preferences>('reader', schema, USUAL);
  return [preferences, (change) => store({ ...preferences, ...change })];
}

export const themeOf = ({ page }: Preferences): Theme | undefined =>
  (({ auto: undefined, light: 'light', sepia: 'light', dark: 'dark' }) as const)[page];
