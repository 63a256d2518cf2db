export interface Sentence {
  range: Range;
  text: string;
  lang: string;
}

const BLOCKS =
  'p, li, td, th, pre, summary, figcaption, small, button, label, h2, h3, h4, h5, h6, div';
const UNSPOKEN = `[hidden], [aria-hidden="true"], [data-unspoken], [data-embed], .parlour-book-game-card, aside[data-note], a[data-note],
  details:not([open]) > :not(summary), .parlour-book-title-page > button, .parlour-book-loading,
  [data-repeats] ~ * > .parlour-book-title, .parlour-book-contents`;
/** A full stop after an initial or a short title, as in "Mr. Toad", ends no sentence. */
const ABBREVIATION = /(^|\s)(\p{Lu}|Mrs?|Ms|Dr|St|Prof|Hr|Fr|Nr)\.\s*$/u;

interface Passage {
  block: Element;
  text: string;
  pieces: { node: Text; start: number }[];
}

/** The page's text that a reader can see, block by block. */
function passagesIn(page: Element): Passage[] {
  const walker = document.createTreeWalker(page, NodeFilter.SHOW_ALL, (node) =>
    node instanceof Element && node.matches(UNSPOKEN)
      ? NodeFilter.FILTER_REJECT
      : NodeFilter.FILTER_ACCEPT,
  );
  const passages: Passage[] = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const last = passages.at(-1);
    if (node.nodeName === 'BR' && last) {
      last.text += ' ';
    } else if (node instanceof Text) {
      const block = node.parentElement?.closest(BLOCKS) ?? page;
      const passage = last?.block === block ? last : { block, text: '', pieces: [] };
      passage.pieces.push({ node, start: passage.text.length });
      passage.text += node.data;
      passages.push(...(passage === last ? [] : [passage]));
    }
  }
  return passages;
}

function rangeIn({ pieces }: Passage, from: number, to: number): Range {
  const range = new Range();
  for (const { node, start } of pieces) {
    if (start <= from) {
      range.setStart(node, Math.min(from - start, node.length));
    }
    if (start < to) {
      range.setEnd(node, Math.min(to - start, node.length));
    }
  }
  return range;
}

/** The sentences of a page, in order. */
export function sentencesIn(page: Element, lang: string): Sentence[] {
  const segmenter = new Intl.Segmenter(lang, { granularity: 'sentence' });
  return passagesIn(page).flatMap((passage) => {
    const own = passage.block.closest('[lang]')?.getAttribute('lang') ?? lang;
    const sentences: Sentence[] = [];
    let from = 0;
    for (const { segment, index } of segmenter.segment(passage.text)) {
      const to = index + segment.length;
      if (!ABBREVIATION.test(segment) || to === passage.text.length) {
        const text = passage.text.slice(from, to).trimEnd();
        sentences.push({
          range: rangeIn(passage, from, from + text.length),
          text: text.trim(),
          lang: own,
        });
        from = to;
      }
    }
    return sentences.filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
  });
}
