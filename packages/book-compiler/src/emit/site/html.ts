/** Text that is already HTML. */
export class Html {
  constructor(readonly source: string) {}
}

type Value = Html | string | number | false | null | undefined | Value[];

export const escape = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

function write(value: Value): string {
  if (Array.isArray(value)) {
    return value.map(write).join('');
  }
  return value instanceof Html ? value.source : escape(String(value === 0 ? 0 : value || ''));
}

/** A template whose values stay text. A line break in it, with its indent, is only for reading. */
export const markup = (parts: TemplateStringsArray, ...values: Value[]): Html =>
  new Html(parts.map((part, at) => part.replace(/\n\s*/g, '') + write(values[at])).join(''));

/** The attributes that have a value, each after a space. */
export const attributes = (all: Record<string, string | false | undefined>): Html[] =>
  Object.entries(all).flatMap(([name, value]) =>
    typeof value === 'string' ? markup` ${name}="${value}"` : [],
  );
