import { causeOf } from '../../fault.ts';
import { isRecord } from '../../sources/json-file.ts';
import type { Draft, Importing } from '../draft.ts';

const FRONT_MATTER =
  /^\s*---[ \t]*\n((?:#.*\n)*[\w-]+[ \t]*:(?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const FIELDS = new Map<string, keyof Said>([
  ['title', 'title'],
  ['author', 'author'],
  ['authors', 'author'],
  ['lang', 'lang'],
  ['language', 'lang'],
  ['dir', 'dir'],
  ['blurb', 'blurb'],
  ['description', 'blurb'],
  ['cover', 'cover'],
  ['cover-image', 'cover'],
]);

type Said = Pick<Draft, 'title' | 'author' | 'lang' | 'dir' | 'blurb' | 'cover'>;

const asText = (value: unknown): string =>
  [value]
    .flat()
    .map((each) => (isRecord(each) ? each.name : each))
    .filter((each) => typeof each === 'string')
    .join(', ')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

/** Parts the YAML between two `---` lines at a file's start from the text after it. */
export async function readFrontMatter(
  name: string,
  text: string,
  { warn, account }: Importing,
): Promise<{ said: Said; body: string }> {
  const [whole = '', yaml] = FRONT_MATTER.exec(text) ?? [];
  const said: Record<string, string> = {};
  const unused: string[] = [];
  try {
    const fields =
      yaml && (await import('yaml')).parse(yaml, { schema: 'failsafe', logLevel: 'error' });
    for (const [key, value] of Object.entries(isRecord(fields) ? fields : {})) {
      const field = FIELDS.get(key.toLowerCase());
      if (field && (field !== 'dir' || value === 'ltr' || value === 'rtl')) {
        said[field] = asText(value);
      } else {
        unused.push(key);
      }
    }
  } catch (error) {
    warn(
      name,
      `Its front matter is ignored, since it is not valid YAML: ${causeOf(error).replace(/:$/, '')}. Put a value in quotes if it holds a colon.`,
    );
  }
  for (const key of unused) {
    account.hold(key);
    account.leaveOut('front matter that a book has no use for', key);
  }
  return { said, body: text.slice(whole.length) };
}
