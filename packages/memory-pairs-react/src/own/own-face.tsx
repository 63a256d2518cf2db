import { Abacus } from '@parlour/abacus-react';
import type { OwnFace } from '@parlour/memory-pairs';
import { useBeforePaint } from '@parlour/react';
import { useRef, useState, type ReactElement } from 'react';

/** Type sizes in hundredths of the card's width, so that a fit outlasts a resize. */
const SIZES = [34, 29, 25, 22, 19, 17, 15, 13.5, 12, 11, 10, 9, 8, 7];
/** Below this, breaking a word reads better than shrinking it. */
const SMALLEST_WHOLE_PX = 11;

/** Keeps the words clear of the badge on a matched card. */
const MOST_OF_HEIGHT = 0.75;

/** Narrows broken words as far as adds no line, so that the last is not a lone letter. */
function evenOut(words: HTMLElement): void {
  const height = words.offsetHeight;
  [20, 16, 12, 9, 6, 3, 0].some((padding) => {
    words.style.paddingInline = `${padding}cqw`;
    return words.offsetHeight <= height;
  });
}

/** Takes the largest type in which the words fit: whole if they can be read, and else broken. */
function fit(words: HTMLElement): void {
  const { clientWidth: width, clientHeight: height } = words.parentElement as HTMLElement;
  function fitsAt(size: number, breaks: boolean): boolean {
    words.style.fontSize = `${size}cqw`;
    words.toggleAttribute('data-breaks', breaks);
    return words.scrollWidth <= words.clientWidth && words.offsetHeight <= height * MOST_OF_HEIGHT;
  }
  words.style.paddingInline = '0';
  const readable = SIZES.filter((size) => (size * width) / 100 >= SMALLEST_WHOLE_PX);
  if (!readable.some((size) => fitsAt(size, false))) {
    SIZES.slice(Math.max(readable.length - 2, 0)).some((size) => fitsAt(size, true));
    evenOut(words);
  }
}

function Words({ text, lang }: { text: string; lang?: string }): ReactElement {
  const words = useRef<HTMLSpanElement>(null);
  useBeforePaint(() => fit(words.current as HTMLElement), [text, lang]);
  return (
    <span className="parlour-pairs-own">
      <span ref={words} className="parlour-pairs-words" lang={lang} dir="auto">
        {text}
      </span>
    </span>
  );
}

function Picture({ image, alt }: { image: string; alt: string }): ReactElement {
  const [broken, setBroken] = useState<string | null>(null);
  return broken === image ? (
    <Words text={alt} />
  ) : (
    <img
      className="parlour-pairs-picture"
      src={image}
      alt={alt}
      draggable={false}
      onError={() => setBroken(image)}
    />
  );
}

export function OwnCardFace({ face }: { face: OwnFace }): ReactElement {
  if (typeof face === 'string') {
    return <Words text={face} />;
  }
  if ('abacus' in face) {
    return <Abacus puzzle value={face.abacus} animated={false} />;
  }
  return 'image' in face ? <Picture {...face} /> : <Words {...face} />;
}

/** A face in words, with `describe` for an abacus. */
export function wordsOf(face: OwnFace, describe: (value: number) => string): string {
  if (typeof face === 'string') {
    return face;
  }
  if ('abacus' in face) {
    return describe(face.abacus);
  }
  return 'image' in face ? face.alt : face.text;
}
