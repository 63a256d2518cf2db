import * as v from 'valibot';

/** What an author has chosen for a book or a library. */
export interface Look {
  /** As `#rrggbb`, in a shade that is legible on each kind of page. */
  accent?: { light: string; dark: string };
  /** `serif`, `sans`, `clear`, or the name of a font. */
  typeface?: string;
}

const colour = v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/));

/** A font's name goes into a style, so it may hold nothing that could end one. */
export const FONT_NAME = /^[\p{L}\p{N} _-]{1,60}$/u;

export const lookSchema: v.GenericSchema<unknown, Look> = v.object({
  accent: v.optional(v.object({ light: colour, dark: colour })),
  typeface: v.optional(v.pipe(v.string(), v.regex(FONT_NAME))),
});

/** The CSS variables through which the reader and the hub take a look. */
export function variablesOf({ accent, typeface }: Look = {}): Record<string, string> {
  const isOurs = /^(serif|sans|clear)$/.test(typeface ?? '');
  return {
    ...(accent && { '--pl-own-accent': `light-dark(${accent.light},${accent.dark})` }),
    ...(typeface && {
      '--pl-own-face': isOurs ? `var(--pl-${typeface})` : `'${typeface}',var(--pl-serif)`,
    }),
  };
}
