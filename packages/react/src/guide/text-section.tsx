import type { Guide } from './guide.ts';

/** A section of a guide, from keys of a game's text: its label, and then each paragraph. */
export function textSection<Key extends string>(
  t: (key: Key) => string,
  id: string,
  [label, ...paragraphs]: readonly [NoInfer<Key>, ...NoInfer<Key>[]],
): Guide['sections'][number] {
  return { id, label: t(label), content: paragraphs.map((key) => <p key={key}>{t(key)}</p>) };
}
