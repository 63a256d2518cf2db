const MOST_LETTERS = 48;

/** A title as a part of a file's name, in the same letters. */
export const slugOf = (title: string): string =>
  [
    ...title
      .normalize()
      .toLowerCase()
      .replace(/['’]/g, '')
      .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-'),
  ]
    .slice(0, MOST_LETTERS)
    .join('')
    .replace(/^-|-$/g, '');

/** Pages are named by title, so that a shared link outlasts a chapter added before it. */
export function pageNames(titles: string[]): string[] {
  const taken = new Set<string>();
  const copies = new Map<string, number>();
  return titles.map((title) => {
    const slug = slugOf(title) || 'chapter';
    let name: string;
    do {
      const copy = (copies.get(slug) ?? 0) + 1;
      copies.set(slug, copy);
      name = copy > 1 ? `${slug}-${copy}` : slug;
    } while (taken.has(name));
    taken.add(name);
    return `read-${name}.html`;
  });
}
