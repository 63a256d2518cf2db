import { ranking, resultOf, type Score } from '@parlour/memory-pairs';
import {
  Confetti,
  KeepingNote,
  PlayerBadge,
  ResultButtons,
  useArrivalFocus,
  useLanguage,
  usePlayerNames,
  useSnapshot,
  useWinnersText,
} from '@parlour/react';
import { Star, Trophy } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PersonalBest } from './bests.ts';
import { Stats } from './scoreboard.tsx';
import { clockText, type MemoryPairsPlayProps } from './session.ts';
import { useText } from '../text.ts';

const PRAISE = { 5: 'praise5', 4: 'praise4', 3: 'praise3' } as const;

function Stars({ count }: { count: number }): ReactElement {
  const t = useText();
  return (
    <span className="parlour-pairs-stars" role="img" aria-label={t('starsOf', { count })}>
      {[1, 2, 3, 4, 5].map((star) => (
        <Star
          key={star}
          data-earned={star <= count ? '' : undefined}
          style={{ animationDelay: `${star * 120}ms` }}
        />
      ))}
    </span>
  );
}

export function Results(props: MemoryPairsPlayProps & { best: PersonalBest | null }): ReactElement {
  const { session, onSetup, best } = props;
  const { view, players, outcome } = useSnapshot(session);
  const t = useText();
  const language = useLanguage();
  const nameOf = usePlayerNames(players);
  const winners = useWinnersText(players, outcome);
  const heading = useArrivalFocus<HTMLHeadingElement>();
  const { scores, config } = view;
  const { moves = 0, ms = 0 } = resultOf(view) ?? {};
  const accuracy = ({ pairs, moves }: Pick<Score, 'pairs' | 'moves'>): string =>
    moves === 0 ? '–' : (pairs / moves).toLocaleString(language, { style: 'percent' });
  const soloStars = scores.length === 1 ? (scores[0]?.stars ?? 1) : null;

  return (
    <div className="parlour-table parlour-pairs" data-phase="results">
      <div className="parlour-sheet">
        <div className="parlour-sheet-body parlour-pairs-results">
          {soloStars === null ? (
            <Trophy className="parlour-pairs-trophy" />
          ) : (
            <Stars count={soloStars} />
          )}
          <h2 ref={heading} tabIndex={-1}>
            {soloStars === null ? winners : t(PRAISE[soloStars as keyof typeof PRAISE] ?? 'praise')}
          </h2>
          <Stats
            stats={[
              [t('pairs'), config.pairs],
              [t('moves'), moves],
              [t('time'), clockText(ms / 1000)],
              [t('accuracy'), accuracy({ pairs: config.pairs, moves })],
            ]}
          />
          {soloStars !== null && best && (
            <p className="parlour-pairs-best">
              {best.isNew && <strong>{t('newBest')} </strong>}
              {t('best', { moves: best.moves, time: clockText(best.ms / 1000) })}
            </p>
          )}
          {soloStars !== null && best?.isNew && <KeepingNote />}
          {soloStars === null && (
            <table className="parlour-ranking">
              <thead>
                <tr>
                  {(['player', 'pairs', 'accuracy', 'stars'] as const).map((column) => (
                    <th key={column} scope="col">
                      {t(column)}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {ranking(view).map(({ seat, score }) => (
                  <tr key={seat}>
                    <th scope="row">
                      <PlayerBadge players={players} seat={seat} /> {nameOf(seat)}
                    </th>
                    <td>{score.pairs}</td>
                    <td>{accuracy(score)}</td>
                    <td>{<Stars count={score.stars ?? 0} />}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
        </div>
        <ResultButtons session={session} onSetup={onSetup} />
      </div>
      <Confetti />
    </div>
  );
}
