import { isModified, useArrivalFocus } from '@parlour/react';
import { useId, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { FONT_WEIGHT, type Cloud, type PlacedWord } from './cloud-layout.ts';

/** The count, just above its word and never off the edge. */
function Tag({ word, cloud }: { word: PlacedWord; cloud: Cloud }): ReactElement {
  const { x, y, size, length, upright, count } = word;
  const half = 9 + String(count).length * 5;
  const [above, below] = upright ? [length / 2, length / 2] : [size * 0.75, size * 0.25];
  const top = y - above - 28 < -cloud.height / 2 ? y + below + 4 : y - above - 28;
  const reach = cloud.width / 2 - half;
  const middle = Math.max(-reach, Math.min(reach, upright ? x - size * 0.3 : x));
  return (
    <g
      className="parlour-bookgames-tag"
      transform={`translate(${middle} ${top})`}
      aria-hidden="true"
    >
      <rect x={-half} width={half * 2} height="24" rx="12" />
      <text y="17.5">{count}</text>
    </g>
  );
}

interface CloudPictureProps {
  cloud: Cloud;
  label: string;
  language: string;
  nameOf: (word: PlacedWord) => string;
  /** A word's rank. */
  chosen: number | null;
  onChoose: (rank: number | null) => void;
}

/** One tab stop. The arrow keys go through the words, from the commonest to the rarest. */
export function CloudPicture(props: CloudPictureProps): ReactElement {
  const { cloud, label, language, nameOf, chosen, onChoose } = props;
  const { width, height, words } = cloud;
  const id = useId();
  const picture = useRef<SVGSVGElement>(null);
  const arrival = useArrivalFocus<HTMLDivElement>();
  const shown = words[chosen ?? -1];

  function step(event: KeyboardEvent): void {
    const [next, previous] = [(chosen ?? -1) + 1, (chosen ?? 0) - 1];
    const ranks: Record<string, number> = {
      ArrowRight: next,
      ArrowDown: next,
      ArrowLeft: previous,
      ArrowUp: previous,
      Home: 0,
      End: -1,
    };
    const wanted = ranks[event.key];
    if (wanted !== undefined && !isModified(event)) {
      event.preventDefault();
      const rank = (wanted + words.length) % words.length;
      onChoose(rank);
      picture.current?.children[rank]?.scrollIntoView({ block: 'nearest' });
    }
  }
  return (
    <div
      ref={arrival}
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={shown && `${id}${chosen}`}
      onKeyDown={step}
      onFocus={({ target }) => target.matches(':focus-visible') && onChoose(chosen ?? 0)}
    >
      <svg
        ref={picture}
        role="presentation"
        lang={language}
        {...{ width, height }}
        viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}
        fontWeight={FONT_WEIGHT}
        textAnchor="middle"
      >
        {words.map((word, rank) => (
          <text
            key={word.word}
            id={`${id}${rank}`}
            role="option"
            aria-label={nameOf(word)}
            aria-selected={rank === chosen}
            data-ink={rank % 3}
            fontSize={word.size}
            transform={`translate(${word.x} ${word.y}) rotate(${word.upright ? -90 : 0})`}
            onPointerMove={({ pointerType }) => pointerType === 'mouse' && onChoose(rank)}
            onClick={() => onChoose(rank)}
          >
            {word.word}
          </text>
        ))}
        {shown && <Tag word={shown} cloud={cloud} />}
      </svg>
    </div>
  );
}
