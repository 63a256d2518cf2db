import { findWords } from '@parlour/book';

/** The words in a block that a search matched. A word may run across several elements. */
export function matchesIn(block: Element, query: string): Range[] {
  const walker = document.createTreeWalker(block);
  const pieces: { node: Node; start: number; end: number }[] = [];
  let text = '';
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node instanceof Text) {
      pieces.push({ node, start: text.length, end: text.length + node.length });
      text += node.data;
    } else if (/^(BR|P|LI|TD|TH|SUP|PRE|FIGCAPTION|SUMMARY)$/.test(node.nodeName)) {
      text += ' ';
    }
  }
  return findWords(text, query).flatMap(([from, to]) => {
    const first = pieces.find(({ end }) => end > from);
    const last = pieces.find(({ end }) => end >= to);
    if (!first || !last) {
      return [];
    }
    const range = new Range();
    range.setStart(first.node, from - first.start);
    range.setEnd(last.node, to - last.start);
    return range;
  });
}

/** Marks ranges without changing the text, and gives a function that takes the marks off. */
export function highlight(ranges: Range[], name = 'parlour-book-match'): () => void {
  if (typeof Highlight === 'undefined') {
    return () => {};
  }
  const marks = CSS.highlights.get(name) ?? new Highlight();
  CSS.highlights.set(name, marks);
  ranges.forEach((range) => marks.add(range));
  return () => ranges.forEach((range) => marks.delete(range));
}
