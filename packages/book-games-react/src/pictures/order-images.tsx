import { dealRing, pickPicture, retryRing, ringRange } from '@parlour/book-games';
import { Button, useArrivalFocus } from '@parlour/react';
import { X } from 'lucide-react';
import { useEffect, useRef, type CSSProperties, type ReactElement } from 'react';
import { Count, Layout, Plate } from '../stage/parts.tsx';
import { useText } from '../text.ts';
import { useDeal, useStageKeys, type PlayProps } from '../stage/use-deal.ts';

const TURNS = ['turn.1', 'turn.2', 'turn.3', 'turn.4', 'turn.5', 'turn.6', 'turn.7'] as const;

/**
 * Where each picture lies, as fractions of the room across and down. These rings are a little
 * square, which leaves the pictures larger than a circle would.
 */
const RINGS: Record<number, { size: number; x: number[]; y: number[] }> = {
  3: { size: 0.39, x: [0.5, 1, 0], y: [0, 1, 1] },
  4: { size: 0.325, x: [0.5, 1, 0.5, 0], y: [0, 0.5, 1, 0.5] },
  5: { size: 0.32, x: [0.5, 1, 0.8, 0.2, 0], y: [0, 0.38, 1, 1, 0.38] },
  6: { size: 0.32, x: [0.5, 1, 1, 0.5, 0, 0], y: [0, 0.22, 0.78, 1, 0.78, 0.22] },
  7: { size: 0.29, x: [0.5, 0.96, 1, 0.74, 0.26, 0, 0.04], y: [0, 0.1, 0.55, 1, 1, 0.55, 0.1] },
};

export function OrderImages({ material, seed }: PlayProps): ReactElement {
  const t = useText();
  const [ring, setRing, random] = useDeal(seed, (first) => dealRing(material, first));
  const { places, picked, status } = ring;
  const all = places.length;
  const done = picked.length - (status === 'failed' ? 1 : 0);
  const shape = RINGS[all];

  const board = useArrivalFocus<HTMLDivElement>();
  useStageKeys(board, (event) => {
    // By position too, since some keyboards need Shift for a digit.
    const digit = /^\d$/.exec(event.key)?.[0] ?? /^Digit(\d)$/.exec(event.code)?.[1];
    const place = Number(digit) - 1;
    if (places[place]) {
      event.preventDefault();
      setRing(pickPicture(ring, place));
    }
  });
  const wayOn = useRef<HTMLButtonElement>(null);
  useEffect(() => wayOn.current?.focus({ preventScroll: true }), [status]);
  const deal = (count: number): void => setRing(dealRing(material, random, count));

  return (
    <Layout
      status={t(`ring.${picked.length === 0 ? 'start' : status}`, { done, all })}
      mark={status === 'failed' ? 'wrong' : undefined}
      won={status === 'solved'}
      setting={
        <Count label={t('pictures')} range={ringRange(material)} value={all} onChange={deal} />
      }
      buttons={
        <>
          <Button
            ref={status === 'failed' ? wayOn : undefined}
            tone={status === 'failed' ? 'primary' : 'plain'}
            aria-disabled={picked.length === 0}
            onClick={() => setRing(retryRing(ring))}
          >
            {t('retry')}
          </Button>
          <Button
            ref={status === 'solved' ? wayOn : undefined}
            tone={status === 'solved' ? 'primary' : 'plain'}
            onClick={() => deal(all)}
          >
            {t('dealAgain')}
          </Button>
        </>
      }
    >
      <div
        ref={board}
        className="parlour-bookgames-ring"
        role="group"
        aria-label={t('pictures')}
        style={{ '--pl-size': shape?.size } as CSSProperties}
      >
        <span aria-hidden="true">
          {done} / {all}
        </span>
        {places.map(({ picture }, place) => {
          const turn = picked.indexOf(place) + 1;
          const state = turn === 0 ? '' : turn > done ? 'Wrong' : 'Picked';
          const nth = t(TURNS[turn - 1] ?? TURNS[0]);
          const name = t(`picture${state}`, { place: place + 1, turn: nth });
          return (
            <button
              key={place}
              type="button"
              tabIndex={0}
              aria-label={[name, picture.alt.trim()].filter(Boolean).join(': ')}
              aria-keyshortcuts={String(place + 1)}
              aria-disabled={turn > 0 || status !== 'playing'}
              data-mark={{ '': undefined, Wrong: 'wrong', Picked: 'right' }[state]}
              style={{ '--pl-x': shape?.x[place], '--pl-y': shape?.y[place] } as CSSProperties}
              onClick={() => setRing(pickPicture(ring, place))}
            >
              <Plate picture={picture} />
              <kbd>{place + 1}</kbd>{' '}
              {state && (
                <span className="parlour-bookgames-seal" aria-hidden="true">
                  {state === 'Wrong' ? <X strokeWidth={3.5} /> : nth}
                </span>
              )}
            </button>
          );
        })}
      </div>
    </Layout>
  );
}
