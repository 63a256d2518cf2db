import { dealMemory, flipCard, pairsRange, turnBack } from '@parlour/book-games';
import { Button, CardGrid, FlipCard, useArrivalFocus } from '@parlour/react';
import { Check, Sparkle } from 'lucide-react';
import { useEffect, useState, type ComponentProps, type ReactElement } from 'react';
import { Count, Layout, Plate } from '../stage/parts.tsx';
import { useText } from '../text.ts';
import { useDeadline, useDeal, type PlayProps } from '../stage/use-deal.ts';

const LARGEST = { width: 200, height: 160 };

function columnsFor(cards: number): ComponentProps<typeof CardGrid>['columns'] {
  const tall = cards <= 12 ? 3 : 4;
  const wide = cards <= 6 ? 3 : cards <= 12 ? 4 : cards === 18 ? 6 : 5;
  return { tall, wide, low: Math.ceil(cards / (cards <= 14 ? 2 : 3)) };
}

export function MemoryImages({ material, seed }: PlayProps): ReactElement {
  const t = useText();
  const [memory, setMemory, random] = useDeal(seed, (first) => dealMemory(material, first));
  const [round, setRound] = useState(0);
  const { pictures, cards, open, matched, dueAt } = memory;
  const all = pictures.length;
  const isWon = matched.length === all;
  const firstCard = useArrivalFocus<HTMLButtonElement>();
  useDeadline(dueAt, (now) => setMemory(turnBack(memory, now)));
  // A picture that loaded only on its flip could be gone again before it showed.
  useEffect(() => {
    for (const { src } of pictures) {
      new Image().src = src;
    }
  }, [pictures]);

  function deal(pairs: number): void {
    setMemory(dealMemory(material, random, pairs));
    setRound(round + 1);
  }
  function nameOf(card: number): string {
    const picture = cards[card] ?? 0;
    // The letter follows the deal, not the story, and parts pictures with the same alt text.
    const name = [String.fromCharCode(65 + picture), pictures[picture]?.alt.trim()];
    const state = matched.includes(picture) ? 'Matched' : open.includes(card) ? 'Up' : 'Down';
    return t(`card${state}`, { place: card + 1, name: name.filter(Boolean).join(', ') });
  }
  function status(): string {
    if (dueAt !== null) {
      return t('mismatch');
    }
    const done = matched.length;
    return done === 0 ? t('findPairs') : t(isWon ? 'allPairs' : 'pairsFound', { done, all });
  }
  return (
    <Layout
      status={status()}
      won={isWon}
      setting={
        <Count label={t('pairs')} range={pairsRange(material)} value={all} onChange={deal} />
      }
      buttons={
        <Button tone={isWon ? 'primary' : 'plain'} onClick={() => deal(all)}>
          {t('dealAgain')}
        </Button>
      }
    >
      <CardGrid key={round} label={t('cards')} columns={columnsFor(cards.length)} largest={LARGEST}>
        {cards.map((picture, card) => {
          const isMatched = matched.includes(picture);
          const shown = isMatched || open.includes(card) ? pictures[picture] : undefined;
          return (
            <button
              key={card}
              ref={card === 0 ? firstCard : undefined}
              type="button"
              className="parlour-card"
              aria-label={nameOf(card)}
              aria-disabled={isMatched || dueAt !== null}
              data-mark={isMatched ? 'right' : undefined}
              onClick={() => setMemory(flipCard(memory, card, performance.now()))}
            >
              <FlipCard
                back={<Sparkle strokeWidth={1.25} />}
                face={shown ? <Plate picture={shown} /> : null}
              />
              {isMatched && (
                <span className="parlour-bookgames-seal">
                  <Check strokeWidth={3.5} />
                </span>
              )}
            </button>
          );
        })}
      </CardGrid>
      <p className="parlour-unseen" aria-live="polite">
        {open.slice(-1).map(nameOf)}
      </p>
    </Layout>
  );
}
