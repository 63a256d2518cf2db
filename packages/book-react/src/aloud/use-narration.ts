import { listen, matchesMedia, useLatest } from '@parlour/react';
import { useEffect, useState, type RefObject } from 'react';
import { viewOf } from '../reader/place.ts';
import { highlight } from '../search/matches.ts';
import { sentencesIn, type Sentence } from './sentences.ts';

export interface Narrating {
  page: RefObject<HTMLElement | null>;
  ownsPage: boolean;
  lang: string;
  /** Changes when the reader goes somewhere else. `null` while the text is on its way. */
  visit: object | null;
  /** What follows the text: the next chapter, something for the reader to do, or nothing. */
  after: (() => void) | 'choice' | 'end';
}

/** `waiting` is at a choice, and goes on by itself once the page has more to say. */
type Status = 'playing' | 'paused' | 'waiting' | 'failed';

interface Narration {
  status: Status;
  toggle(): void;
  skip(by: 1 | -1): void;
}

/** The room that the player takes at the foot of the view, in pixels. */
const PLAYER = 96;

const isAfter = (a: Sentence, b: Sentence): boolean =>
  a.range.compareBoundaryPoints(Range.START_TO_START, b.range) > 0;

function keepInView(page: HTMLElement, ownsPage: boolean, { range }: Sentence): void {
  const { line, foot, scroller } = viewOf(page, ownsPage);
  const { top, bottom } = range.getBoundingClientRect();
  if (top < line() || bottom > foot() - PLAYER) {
    const behavior = matchesMedia('(prefers-reduced-motion: reduce)') ? 'instant' : 'smooth';
    scroller.scrollBy({ top: top - line() - (foot() - line()) / 6, behavior });
  }
}

/**
 * Reads a page one sentence at a time. That marks the place with any voice, and no utterance is
 * long enough for a browser to cut it off. `voiceFor` is `null` while there is no voice.
 */
export function useNarration(
  narrating: Narrating,
  voiceFor: ((lang: string) => SpeechSynthesisVoice) | null,
  rate: number,
): Narration {
  const { page, ownsPage, lang, visit } = narrating;
  const latest = useLatest(narrating);
  const [status, setStatus] = useState<Status>('playing');
  const [place, setPlace] = useState<{ visit: object; sentence: Sentence | undefined }>();
  const sentence = place?.visit === visit ? place.sentence : undefined;
  const voice = sentence && voiceFor?.(sentence.lang);
  const all = (): Sentence[] => (page.current ? sentencesIn(page.current, lang) : []);

  function move(by: 1 | -1): void {
    if (!sentence) {
      return;
    }
    const sentences = all();
    const next =
      by > 0
        ? sentences.find((each) => isAfter(each, sentence))
        : (sentences.filter((each) => isAfter(sentence, each)).at(-1) ?? sentences[0]);
    const { after } = latest.current;
    if (next && visit) {
      setPlace({ visit, sentence: next });
      setStatus((now) => (now === 'paused' ? now : 'playing'));
    } else if (typeof after === 'function') {
      after();
    } else {
      setStatus(after === 'choice' ? 'waiting' : 'paused');
    }
  }
  const moving = useLatest(move);

  // It begins with the first sentence in view.
  useEffect(() => {
    if (visit && page.current) {
      const top = viewOf(page.current, ownsPage).line();
      const sentences = sentencesIn(page.current, lang);
      const first = sentences.find(({ range }) => range.getBoundingClientRect().bottom > top);
      setPlace({ visit, sentence: first ?? sentences.at(-1) });
      setStatus((now) => (now === 'waiting' ? 'playing' : now));
    }
  }, [visit, page, ownsPage, lang]);

  useEffect(() => {
    if (sentence && voice && page.current) {
      keepInView(page.current, ownsPage, sentence);
      return highlight([sentence.range], 'parlour-book-spoken');
    }
  }, [sentence, voice, page, ownsPage]);

  useEffect(() => {
    if (status !== 'playing' || !sentence || !voice) {
      return;
    }
    const utterance = new SpeechSynthesisUtterance(sentence.text);
    Object.assign(utterance, { voice, lang: voice.lang, rate });
    utterance.onend = () => moving.current(1);
    // Another page or app may take the voice away, which is no failure.
    utterance.onerror = ({ error }) =>
      setStatus(/interrupted|canceled|not-allowed/.test(error) ? 'paused' : 'failed');
    speechSynthesis.speak(utterance);
    const stop = listen(window, {
      pagehide: () => {
        speechSynthesis.cancel();
        setStatus('paused');
      },
    });
    return () => {
      stop();
      utterance.onend = utterance.onerror = null;
      speechSynthesis.cancel();
    };
  }, [status, sentence, voice, rate, moving]);

  // A riddle that is answered opens more of the same chapter.
  useEffect(() => {
    if (status === 'waiting' && page.current) {
      const observer = new MutationObserver(() => moving.current(1));
      observer.observe(page.current, { subtree: true, childList: true });
      return () => observer.disconnect();
    }
  }, [status, page, moving]);

  return {
    status,
    skip: move,
    toggle: () => setStatus(status === 'playing' ? 'paused' : 'playing'),
  };
}
