import type { ReactElement } from 'react';
import { useText } from '../text.ts';

/** More lives than this are written as a number. */
const MOST_HEARTS = 5;

const HALVES = [
  'M12 21C6 17 2 13 2 8.5 2 3 9 1.5 12 6.5l-2 4 3.5 3-2 3.5Z',
  'M12 21c6-4 10-8 10-12.5C22 3 15 1.5 12 6.5l-2 4 3.5 3-2 3.5Z',
];
const HEART = 'M12 21C6 17 2 13 2 8.5 2 3 9 1.5 12 6.5 15 1.5 22 3 22 8.5 22 13 18 17 12 21Z';

function Heart({ isFull, breaks }: { isFull: boolean; breaks: boolean }): ReactElement {
  return (
    <svg viewBox="0 0 24 24" data-full={isFull}>
      <path d={HEART} />
      {breaks &&
        HALVES.map((half) => <path key={half} d={half} className="parlour-combat-shard" />)}
    </svg>
  );
}

export function Lives(props: { lives: number; most: number; isStruck: boolean }): ReactElement {
  const { lives, most, isStruck } = props;
  const t = useText();
  return (
    <span className="parlour-combat-lives" role="img" aria-label={t('livesAre', { lives, most })}>
      {most > MOST_HEARTS ? (
        <>
          <Heart key={lives} isFull={lives > 0} breaks={isStruck} />
          {lives}/{most}
        </>
      ) : (
        Array.from({ length: most }, (_, at) => (
          <Heart key={at} isFull={at < lives} breaks={isStruck && at === lives} />
        ))
      )}
    </span>
  );
}

/** The sign of energy. */
export function Gem(): ReactElement {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 1l8 8-8 14L4 9Z" fill="currentColor" />
      <path d="M12 1l3 8-3 14 8-14Z" opacity="0.3" />
      <path d="M12 1 4 9h11Z" fill="#fff" opacity="0.55" />
    </svg>
  );
}

export function Energy({ energy }: { energy: number }): ReactElement {
  const t = useText();
  return (
    <span
      className="parlour-combat-energy"
      role="img"
      aria-label={t('energyIs', { energy })}
      data-low={energy <= 2}
    >
      <Gem />
      <b key={energy}>{energy}</b>
      <small>{t('energy')}</small>
    </span>
  );
}
