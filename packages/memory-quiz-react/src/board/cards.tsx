import { Abacus } from '@parlour/abacus-react';
import type { Player } from '@parlour/core';
import type { MemoryQuizView } from '@parlour/memory-quiz';
import { CardGrid, FlipCard, PlayerBadge, usePlayerNames } from '@parlour/react';
import { Check, X, Zap } from 'lucide-react';
import type { ReactElement } from 'react';
import { useText } from '../text.ts';

const COLUMNS = {
  2: { tall: 2, wide: 2, low: 2 },
  5: { tall: 3, wide: 3, low: 5 },
  8: { tall: 3, wide: 4, low: 4 },
  12: { tall: 4, wide: 4, low: 6 },
  15: { tall: 4, wide: 5, low: 8 },
};

export interface MemoryQuizCardsProps {
  view: MemoryQuizView;
  players: Player[];
}

/** The numbers in display order. It fills its parent, which must be a grid with a height. */
export function MemoryQuizCards({ view, players }: MemoryQuizCardsProps): ReactElement {
  const t = useText();
  const nameOf = usePlayerNames(players);
  return (
    <CardGrid
      label={t('cards')}
      columns={COLUMNS[view.config.count]}
      largest={{ width: 130, height: 172 }}
    >
      {view.cards.map(({ number, foundBy }, at) => {
        const state = number === null ? 'hidden' : foundBy === null ? 'missed' : 'foundBy';
        const label = t(state, { place: at + 1, number: number ?? '', name: nameOf(foundBy ?? 0) });
        const face = number !== null && (
          <span className="parlour-quiz-face">
            <Abacus value={number} animated={false} />
            <b>{number}</b>
          </span>
        );
        return (
          <div
            key={at}
            className="parlour-card parlour-quiz-card"
            role="img"
            aria-label={label}
            data-state={state}
          >
            <FlipCard back={<Zap fill="#ffd84d" stroke="none" />} face={face || null} />
            {foundBy !== null && players.length > 1 && (
              <PlayerBadge players={players} seat={foundBy} />
            )}
            {number !== null && (foundBy === null || players.length === 1) && (
              <span className="parlour-badge">
                {foundBy === null ? <X strokeWidth={3.5} /> : <Check strokeWidth={3.5} />}
              </span>
            )}
          </div>
        );
      })}
    </CardGrid>
  );
}
