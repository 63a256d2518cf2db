import { dealAnagram, reshuffle, tapTile, typeAnagram, writtenForms } from '@parlour/book-games';
import { Button, IconButton, matchesMedia, useArrivalFocus } from '@parlour/react';
import { Eraser, Shuffle, SkipForward } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { Layout, UNAIDED } from '../stage/parts.tsx';
import { useText } from '../text.ts';
import { useDeadline, useDeal, useStageKeys, type PlayProps } from '../stage/use-deal.ts';

export function Anagrams({ material, seed }: PlayProps): ReactElement {
  const t = useText();
  const [anagram, setAnagram, random] = useDeal(seed, (first) => dealAnagram(material, first));
  const [skipped, setSkipped] = useState('');
  const { tiles, typed, used, mark, dueAt, language } = anagram;
  const isSolved = dueAt !== null;

  function moveOn(): void {
    const next = dealAnagram(material, random, anagram);
    const [word = ''] = anagram.answers;
    setSkipped(isSolved || next?.answers.includes(word) ? '' : word);
    setAnagram(next);
  }
  useDeadline(dueAt, moveOn);

  // On a phone, focus in the field would raise the keyboard before anyone asked for it.
  const isTouch = matchesMedia('(pointer: coarse)');
  const arrival = useArrivalFocus<HTMLInputElement>(anagram.asked);
  const field = useRef<HTMLInputElement | null>(null);
  const input = isTouch ? field : arrival;
  useStageKeys(input, ({ key }) => {
    if (/^(\p{L}|Backspace|Dead)$/u.test(key)) {
      input.current?.focus();
    }
  });
  const type = (text: string): void => setAnagram(typeAnagram(anagram, text, performance.now()));

  const asWritten = (word: string): string => writtenForms(material, word.toLowerCase())[0] ?? word;

  function status(): string {
    if (mark === 'empty') {
      return skipped ? t('skipped', { word: asWritten(skipped) }) : t('unscramble');
    }
    return isSolved ? t('unscrambled', { word: asWritten(typed.trim()) }) : t(mark);
  }
  return (
    <Layout
      status={status()}
      mark={mark}
      won={isSolved}
      buttons={
        <>
          <Button onClick={() => setAnagram(reshuffle(anagram, random))}>
            <Shuffle />
            {t('reshuffle')}
          </Button>
          <Button onClick={moveOn}>
            <SkipForward />
            {t('skip')}
          </Button>
        </>
      }
    >
      <div className="parlour-bookgames-sheet parlour-bookgames-anagram" data-mark={mark}>
        <div className="parlour-bookgames-answer">
          <input
            {...UNAIDED}
            ref={input}
            className="parlour-input"
            lang={language}
            aria-label={t('answer')}
            aria-invalid={mark === 'wrong'}
            placeholder={t('answer')}
            value={typed}
            onChange={(event) => type(event.target.value)}
          />
          <IconButton label={t('clear')} onClick={() => type('')}>
            <Eraser />
          </IconButton>
        </div>
        <div
          ref={isTouch ? arrival : undefined}
          className="parlour-bookgames-letters"
          role="group"
          tabIndex={-1}
          aria-label={t('letters')}
          data-many={tiles.length > 12 ? '' : undefined}
        >
          {tiles.map((letter, tile) => (
            <button
              key={tile}
              type="button"
              lang={language}
              aria-pressed={isSolved || used.includes(tile)}
              onClick={() => setAnagram(tapTile(anagram, tile, performance.now()))}
            >
              {letter}
            </button>
          ))}
        </div>
        <p className="parlour-unseen" aria-live="polite">
          {t('lettersAre', { letters: tiles.join(', ') })}
        </p>
      </div>
    </Layout>
  );
}
