import { isContest, ranking } from '@parlour/memory-quiz';
import {
  BestNote,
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
import type { CSSProperties, ReactElement } from 'react';
import { MemoryQuizCards } from '../board/cards.tsx';
import { useBestText } from './bests.ts';
import { Mistakes } from './mistakes.tsx';
import { foundCount, isSolo, type MemoryQuizPlayProps } from './session.ts';
import { useText } from '../text.ts';

export function Results(props: MemoryQuizPlayProps & { isNewBest: boolean }): ReactElement {
  const { session, onSetup, isNewBest } = props;
  const snapshot = useSnapshot(session);
  const { view, players, outcome } = snapshot;
  const best = useBestText(view.config);
  const t = useText();
  const language = useLanguage();
  const nameOf = usePlayerNames(players);
  const winners = useWinnersText(players, outcome);
  const heading = useArrivalFocus<HTMLHeadingElement>();
  const count = view.cards.length;
  const found = foundCount(view);
  const percent = (part: number): string =>
    (part / count).toLocaleString(language, { style: 'percent' });
  const summary = found === count ? t('all') : t('some', { found, count });
  const isWon = isContest(view) && winners !== '';
  const wrong = view.scores.reduce((sum, score) => sum + score.wrong, 0);

  return (
    <div className="parlour-sheet">
      {/* It may scroll, and holds no control that a keyboard could scroll it by. */}
      <div className="parlour-sheet-body" tabIndex={0} role="group" aria-label={summary}>
        <div className="parlour-quiz-summary">
          <p className="parlour-quiz-ring" style={{ '--pl-share': found / count } as CSSProperties}>
            <span className="parlour-unseen">
              {t(players.length > 1 ? 'teamScore' : 'yourScore')}{' '}
            </span>
            {percent(found)}
          </p>
          <div>
            <h2 ref={heading} tabIndex={-1}>
              {isWon ? winners : summary}
            </h2>
            <p>
              {isWon ? summary : `${t('rightColumn')}: ${found} · ${t('wrongColumn')}: ${wrong}`}
            </p>
            {isSolo(snapshot) && best && <BestNote>{isNewBest ? t('newBest') : best}</BestNote>}
          </div>
        </div>
        {players.length > 1 && (
          <table className="parlour-ranking">
            <thead>
              <tr>
                {(
                  [
                    'player',
                    'rightColumn',
                    'wrongColumn',
                    isContest(view) ? 'points' : 'share',
                  ] as const
                ).map((column) => (
                  <th key={column} scope="col">
                    {t(column)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {ranking(view).map(({ seat }) => {
                const { right = 0, wrong, points = 0 } = view.scores[seat] ?? {};
                return (
                  <tr key={seat}>
                    <th scope="row">
                      <PlayerBadge players={players} seat={seat} /> {nameOf(seat)}
                    </th>
                    <td>{right}</td>
                    <td>{wrong}</td>
                    <td>{isContest(view) ? points.toLocaleString(language) : percent(right)}</td>
                  </tr>
                );
              })}
            </tbody>
          </table>
        )}
        <Mistakes session={session} />
        <div className="parlour-quiz-board">
          <MemoryQuizCards view={view} players={players} />
        </div>
        {isNewBest && <KeepingNote />}
      </div>
      <ResultButtons session={session} onSetup={onSetup} />
      {winners !== '' && <Confetti />}
    </div>
  );
}
