import { digest } from '../../cache/digest.ts';
import type { Manuscript } from '../../model.ts';

/** An `img` tag as far as its `src`, and then that attribute's value. */
const PICTURE =
  /(<img\s(?:"[^"]*"|'[^']*'|[^"'<>]){0,200}?(?<=\s)src\s*=\s*)("[^"]*"|'[^']*'|[^\s>]*)/gi;
export const DATA_URL = /^["']?data:image\/(\w+)[^,]*;base64,([^"']*)/i;

/**
 * Turns each picture given as a `data:` address into a file. The HTML parser keeps 30 bytes for
 * every character that it reads, which a few photographs would make gigabytes.
 */
export function extractPictures(page: string): Pick<Manuscript, 'embedded'> & { html: string } {
  const embedded: Manuscript['embedded'] = new Map();
  const html = page.replace(PICTURE, (tag, start: string, src: string) => {
    const [, format = '', data] = DATA_URL.exec(src) ?? [];
    if (!data) {
      return tag;
    }
    return `${start}"${embed(embedded, format, data)}"`;
  });
  return { html, embedded };
}

/** Adds a picture given in base 64, and gives the `src` that names it. */
export function embed(embedded: Manuscript['embedded'], format: string, data: string): string {
  const signature = digest(data);
  embedded.set(`embedded:${signature}`, {
    name: `images/${signature.slice(0, 8)}.${format}`,
    size: data.length * 0.75,
    signature,
    isEmbedded: true,
    read: async () => Buffer.from(data, 'base64'),
  });
  return `embedded:${signature}`;
}
