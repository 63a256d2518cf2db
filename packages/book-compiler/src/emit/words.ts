import { existsSync, readFileSync } from 'node:fs';
import english from '../locales/en.json';

/** Gives the text of a key, with each `{{name}}` filled in. */
export type Words = (key: keyof typeof english, values?: Record<string, string | number>) => string;

/** What the compiler itself writes into pages, in a book's language if there is a catalogue for it. */
export function wordsIn(lang: string | undefined): Words {
  const code = /^[a-z]{2,3}\b/.exec(lang?.toLowerCase() ?? '')?.[0];
  const file = new URL(`../locales/${code}.json`, import.meta.url);
  const own: Partial<typeof english> = existsSync(file)
    ? JSON.parse(readFileSync(file, 'utf8'))
    : {};
  return (key, values = {}) =>
    (own[key] ?? english[key]).replace(/{{(\w+)}}/g, (_, name: string) => String(values[name]));
}
