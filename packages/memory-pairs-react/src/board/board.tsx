import type { Player } from '@parlour/core';
import type { MemoryPairsMove, MemoryPairsView } from '@parlour/memory-pairs';
import { CardGrid } from '@parlour/react';
import type { ReactElement } from 'react';
import { PairsCard } from './card.tsx';
import { useText } from '../text.ts';

const FULL_GRID = { columns: { tall: 5, wide: 6, low: 10 }, largest: { width: 90, height: 120 } };

/** For boards of up to so many pairs. */
const GRIDS = [
  { upTo: 2, columns: { tall: 2, wide: 4, low: 4 }, largest: { width: 170, height: 220 } },
  { upTo: 3, columns: { tall: 2, wide: 3, low: 6 }, largest: { width: 170, height: 220 } },
  { upTo: 4, columns: { tall: 3, wide: 4, low: 4 }, largest: { width: 140, height: 180 } },
  { upTo: 5, columns: { tall: 3, wide: 5, low: 5 }, largest: { width: 140, height: 180 } },
  { upTo: 6, columns: { tall: 3, wide: 4, low: 6 }, largest: { width: 140, height: 180 } },
  { upTo: 7, columns: { tall: 4, wide: 5, low: 7 }, largest: { width: 120, height: 160 } },
  { upTo: 8, columns: { tall: 4, wide: 4, low: 8 }, largest: { width: 120, height: 160 } },
  { upTo: 9, columns: { tall: 4, wide: 6, low: 9 }, largest: { width: 120, height: 160 } },
  { upTo: 10, columns: { tall: 4, wide: 5, low: 10 }, largest: { width: 120, height: 160 } },
  { upTo: 12, columns: { tall: 4, wide: 6, low: 8 }, largest: { width: 100, height: 140 } },
];

export interface MemoryPairsBoardProps {
  view: MemoryPairsView;
  players: Player[];
  /** Whether this device is expected to flip. It only marks the cards: the rules decide. */
  active?: boolean;
  onMove?: (move: MemoryPairsMove) => void;
}

/** The cards alone. It fills its parent, which must be a grid with a height. */
export function MemoryPairsBoard({
  view,
  players,
  active = true,
  onMove,
}: MemoryPairsBoardProps): ReactElement {
  const { cards, open, config } = view;
  const t = useText();
  const openKind = open.length === 1 ? cards[open[0] ?? -1]?.kind : undefined;
  const hasTwoKinds = config.deck === 'abacus-numeral';
  const { columns, largest } = GRIDS.find(({ upTo }) => config.pairs <= upTo) ?? FULL_GRID;
  return (
    <CardGrid label={t('cards')} columns={columns} largest={largest}>
      {cards.map((card, place) => (
        <PairsCard
          key={place}
          {...{ card, place, players }}
          missed={open.length === 2 && open.includes(place)}
          dimmed={hasTwoKinds && !card.face && card.kind === openKind}
          disabled={!active}
          onFlip={() => onMove?.({ type: 'flip', card: place })}
        />
      ))}
    </CardGrid>
  );
}
