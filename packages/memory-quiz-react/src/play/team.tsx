import type { Player, Seat } from '@parlour/core';
import { isContest, ranking, type MemoryQuizView } from '@parlour/memory-quiz';
import { PlayerBadge, useLanguage, usePlayerNames } from '@parlour/react';
import { useId, type ReactElement } from 'react';
import { useText } from '../text.ts';

interface TeamProps {
  view: MemoryQuizView;
  players: Player[];
  /** This device's seats. With several, the chips also choose who is answering. */
  seats: Seat[];
  answering: Seat | undefined;
  onAnswering: (seat: Seat) => void;
}

/** Everyone's live score. */
export function Team({ view, players, seats, answering, onAnswering }: TeamProps): ReactElement {
  const t = useText();
  const id = useId();
  const language = useLanguage();
  const nameOf = usePlayerNames(players);
  const isShared = seats.length > 1;
  const ranked = ranking(view);
  // Chips that can be tapped stay put, and show their rank instead of moving to it.
  const order = isContest(view) && !isShared ? ranked : [...ranked].sort((a, b) => a.seat - b.seat);
  const scoreOf = (seat: Seat): number =>
    view.scores[seat]?.[isContest(view) ? 'points' : 'right'] ?? 0;

  return (
    <div
      className="parlour-quiz-team"
      role={isShared ? 'radiogroup' : 'group'}
      aria-label={t(isShared ? 'answering' : 'scores')}
    >
      {order.map(({ seat, rank }) => (
        <label
          key={seat}
          className="parlour-quiz-chip"
          data-colour={players[seat]?.colour}
          data-answering={seat === answering ? '' : undefined}
        >
          {isShared && seats.includes(seat) && (
            <input
              type="radio"
              name={id}
              checked={seat === answering}
              onChange={() => onAnswering(seat)}
            />
          )}
          <PlayerBadge players={players} seat={seat} />
          <span className="parlour-quiz-name">{nameOf(seat)}</span>{' '}
          <b>{scoreOf(seat).toLocaleString(language)}</b>
          {isContest(view) && view.last && <small> {t('rank', { rank })}</small>}
        </label>
      ))}
    </div>
  );
}
