import { Abacus } from '@parlour/abacus-react';
import type { CardKind, Face } from '@parlour/memory-pairs';
import { Handshake, Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { OwnCardFace } from '../own/own-face.tsx';
import { useText } from '../text.ts';

const PEN = {
  fill: 'none',
  stroke: 'currentColor',
  strokeWidth: 2,
  strokeLinecap: 'round',
  strokeLinejoin: 'round',
} as const;

/** What a back shows of its kind, beside its colour. */
export const EMBLEMS: Record<CardKind, ReactElement> = {
  abacus: (
    <svg viewBox="0 0 24 24" {...PEN}>
      <rect x="2" y="2" width="20" height="20" rx="3" />
      <path d="M2 9h20M8.5 2v20M15.5 2v20" strokeWidth="1.3" />
      <path d="M7 5.5h3M7 12.5h3M7 18.5h3M14 5.5h3M14 12.5h3M14 15.5h3" strokeWidth="2.5" />
    </svg>
  ),
  numeral: (
    <svg viewBox="0 0 24 24" {...PEN}>
      <path d="m1 9.5 2.5-2v9M8 9.5c.5-3 5-2.5 4.7.3C12.5 12 8 14.5 8 16.5h5M17.5 8.5c2.5-2.5 7 1 2.3 3.3 5.2 1.7.7 7-2.5 3.7" />
    </svg>
  ),
  complement: <Handshake />,
  own: <Sparkles />,
};

/** A ten-frame, or a five-frame, with the card's own number filled in. */
function Frame({ value, target }: { value: number; target: number }): ReactElement {
  return (
    <svg className="parlour-pairs-frame" viewBox={`0 0 50 ${target * 2}`}>
      {Array.from({ length: target }, (_, dot) => (
        <circle
          key={dot}
          cx={5 + (dot % 5) * 10}
          cy={dot < 5 ? 5 : 15}
          r="3.7"
          fill={dot < value ? 'currentColor' : 'none'}
          stroke="currentColor"
        />
      ))}
    </svg>
  );
}

export function CardFace({
  kind,
  face: { value, target, own },
}: {
  kind: CardKind;
  face: Face;
}): ReactElement {
  const t = useText();
  if (own) {
    return <OwnCardFace face={own} />;
  }
  if (kind === 'abacus') {
    return <Abacus puzzle value={value} animated={false} />;
  }
  if (target === null) {
    return <span className="parlour-pairs-numeral">{value}</span>;
  }
  return (
    <span className="parlour-pairs-friend" data-target={target}>
      <span className="parlour-pairs-numeral">{value}</span>
      <Frame value={value} target={target} /> <span>{t('makes', { target })}</span>
    </span>
  );
}
