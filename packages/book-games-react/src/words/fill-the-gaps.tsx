import { dealPassage, fillGap, gapsRange, type Gap } from '@parlour/book-games';
import { Button, isModified, useArrivalFocus } from '@parlour/react';
import {
  Fragment,
  useEffect,
  useMemo,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { Count, Layout, MarkIcon, UNAIDED } from '../stage/parts.tsx';
import { useText } from '../text.ts';
import { useDeal, type PlayProps } from '../stage/use-deal.ts';

interface BlankProps {
  gap: Gap;
  place: number;
  onType: (typed: string) => void;
}

function Blank({ gap: { typed, mark, letters }, place, onType }: BlankProps): ReactElement {
  const t = useText();
  return (
    <span
      className="parlour-bookgames-gap"
      data-mark={mark}
      style={{ '--pl-letters': letters } as CSSProperties}
    >
      <input
        {...UNAIDED}
        enterKeyHint="next"
        aria-label={t('gap', { place: place + 1, letters })}
        aria-invalid={mark === 'wrong'}
        value={typed}
        onChange={(event) => onType(event.target.value)}
      />
      <MarkIcon mark={mark} />
    </span>
  );
}

/** Enter goes on to the next gap that is not right yet. With none left it puts the keyboard away. */
function goOn(event: KeyboardEvent<HTMLElement>): void {
  if (event.key !== 'Enter' || isModified(event) || event.nativeEvent.isComposing) {
    return;
  }
  event.preventDefault();
  const fields = Array.from(event.currentTarget.querySelectorAll('input'));
  const after = fields.findIndex((field) => field === event.target) + 1;
  const next = [...fields.slice(after), ...fields].find(
    (field) => field.parentElement?.dataset.mark !== 'right',
  );
  const stage = event.currentTarget.closest('section');
  (next ?? stage?.querySelector<HTMLElement>('[data-tone="primary"]'))?.focus();
}

export function FillTheGaps({ material, seed }: PlayProps): ReactElement {
  const t = useText();
  const range = useMemo(() => gapsRange(material), [material]);
  const [passage, setPassage, random] = useDeal(seed, (first) => dealPassage(material, first));
  const [isRevealed, setRevealed] = useState(false);
  const [lastTyped, setLastTyped] = useState(0);
  const { gaps, after, language, asked } = passage;
  const done = gaps.filter(({ mark }) => mark === 'right').length;
  const isWon = done === gaps.length && !isRevealed;
  const mark = isRevealed ? 'empty' : (gaps[lastTyped]?.mark ?? 'empty');

  const sheet = useArrivalFocus<HTMLDivElement>(asked);
  // A long paragraph scrolls within its sheet, and should open at its first gap.
  useEffect(() => {
    const first = sheet.current?.querySelector<HTMLElement>('.parlour-bookgames-gap');
    if (sheet.current && first) {
      sheet.current.scrollTop = first.offsetTop - sheet.current.clientHeight / 2;
    }
  }, [sheet, asked]);

  function deal(count: number, keep: boolean): void {
    setPassage(dealPassage(material, random, { count, last: passage, keep }));
    setRevealed(false);
  }
  function type(place: number, typed: string): void {
    setPassage(fillGap(passage, place, typed));
    setLastTyped(place);
  }
  function status(): string {
    if (isRevealed || isWon) {
      return t(isWon ? 'filled' : 'asWritten');
    }
    return mark === 'empty' ? t('fill') : t('filling', { mark: t(mark), done, all: gaps.length });
  }
  return (
    <Layout
      status={status()}
      mark={mark}
      won={isWon}
      setting={
        <Count
          label={t('gaps')}
          range={range}
          value={gaps.length}
          onChange={(count) => deal(count, true)}
        />
      }
      buttons={
        <>
          <Button onClick={() => setRevealed(!isRevealed)}>
            {t(isRevealed ? 'hideSolution' : 'showSolution')}
          </Button>
          <Button tone={isWon ? 'primary' : 'plain'} onClick={() => deal(gaps.length, false)}>
            {t('newParagraph')}
          </Button>
        </>
      }
    >
      <div
        ref={sheet}
        className="parlour-bookgames-sheet parlour-bookgames-passage"
        role="group"
        tabIndex={0}
        aria-label={t(isRevealed ? 'solution' : 'paragraph')}
        onKeyDown={goOn}
      >
        <p lang={language} dir="auto">
          {gaps.map((gap, place) => (
            <Fragment key={place}>
              {gap.before}
              <span>
                {gap.opening}
                {isRevealed ? (
                  <mark>{gap.answer}</mark>
                ) : (
                  <Blank {...{ gap, place }} onType={(typed) => type(place, typed)} />
                )}
                {gap.closing}
              </span>
            </Fragment>
          ))}
          {after}
        </p>
      </div>
    </Layout>
  );
}
