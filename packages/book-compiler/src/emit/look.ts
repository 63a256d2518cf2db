import type { Look, Meta } from '@parlour/book';
import type { Root } from 'postcss';
import { digestOf } from '../cache/digest.ts';
import type { OutputFolder } from '../cache/output.ts';
import { readColour, shadesOf } from '../colours.ts';
import { quote, type Warn } from '../fault.ts';
import { LIMITS } from '../limits.ts';
import type { BookFiles } from '../sources/book-files.ts';

export const STYLESHEET = 'style.css';

export function lookOf({ accent, typeface }: Partial<Meta>): Look | undefined {
  const hex = accent && readColour(accent);
  const face = /^(serif|sans|clear)\b/i.exec(typeface ?? '')?.[0].toLowerCase();
  const isOurs = /^(serif|sans([ -]serif)?|clear)$/i.test(typeface ?? '');
  return hex || typeface
    ? { accent: hex ? shadesOf(hex) : undefined, typeface: isOurs ? face : typeface }
    : undefined;
}

const PSEUDO_ELEMENT = /(::.*|:(before|after|first-letter|first-line))?$/s;
const FONT_OR_PICTURE = /\.(woff2?|[ot]tf|png|jpe?g|gif|webp|avif|svg)$/i;

/** Gives each selector the weight of an id, so that a plain `p { … }` outranks the reader's rules. */
function outrank(sheet: Root): void {
  sheet.walkRules((rule) => {
    if (!/keyframes$/i.test((rule.parent as { name?: string }).name ?? '')) {
      rule.selectors = rule.selectors.map((each) => each.replace(PSEUDO_ELEMENT, ':not(#_)$&'));
    }
  });
}

/** Publishes a folder's `style.css`, with the fonts and pictures that it names. */
export async function publishStyles(
  files: BookFiles,
  out: OutputFolder,
  warn: Warn,
): Promise<void> {
  const file = files.named(STYLESHEET);
  const css = file && (await files.optionalText(file, warn));
  if (!file || !css) {
    return;
  }
  const { default: parse } = await import('postcss-safe-parser');
  const sheet = parse(css, { map: false }) as Root;
  outrank(sheet);
  let published = sheet.toString();
  for (const [whole, , src = ''] of published.matchAll(/url\(\s*(["']?)(.*?)\1\s*\)/g)) {
    const [asset] = files.linked(src) ?? [];
    const extension = FONT_OR_PICTURE.exec(asset?.name ?? '')?.[0].toLowerCase();
    if (asset && extension) {
      const stamp = digestOf('style', await files.digest(asset, LIMITS.pictureBytes));
      const name = `style-${stamp.slice(0, 10)}${extension}`;
      await out.put(name, stamp, async () =>
        withoutMetadata(await files.read(asset, LIMITS.pictureBytes), extension),
      );
      published = published.replaceAll(whole, `url(${name})`);
    } else if (!/^([a-z]+:|\/|#)/i.test(src)) {
      warn(
        file.name,
        `${quote(src)} is not a font or a picture in this folder, so it is left out.`,
      );
    }
  }
  await out.write(STYLESHEET, published);
}

/** A photograph may say where it was taken. */
async function withoutMetadata(content: Buffer, extension: string): Promise<Buffer> {
  if (!/png|jpe?g|webp|avif/.test(extension)) {
    return content;
  }
  const { default: sharp } = await import('sharp');
  return sharp(content, { autoOrient: true, animated: true }).toBuffer();
}
