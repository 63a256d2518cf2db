import { Abacus } from '@parlour/abacus-react';
import { digitsOf, mistakesOf, wrongGuesses } from '@parlour/memory-quiz';
import { useAsync, useSnapshot } from '@parlour/react';
import { useCallback, type ReactElement } from 'react';
import type { MemoryQuizPlayProps } from './session.ts';
import { useText } from '../text.ts';

function Beads({ number, rods }: { number: number; rods: number }): ReactElement {
  return (
    <span className="parlour-quiz-beads">
      <span aria-hidden="true">
        <Abacus value={number} columns={Math.max(rods, String(number).length)} animated={false} />
      </span>
      <b>{number}</b>
    </span>
  );
}

/** What was typed in vain, beside what was missed. Without a history there is nothing to show. */
export function Mistakes({ session }: Pick<MemoryQuizPlayProps, 'session'>): ReactElement | null {
  const { view } = useSnapshot(session);
  const t = useText();
  const load = useCallback(async () => {
    const { view: last, seats } = session.getSnapshot();
    const history = await session.history();
    return history.ok ? wrongGuesses(last, seats, history.value) : [];
  }, [session]);
  const { value: guesses = [] } = useAsync(load);
  if (guesses.length === 0) {
    return null;
  }
  const { near, missed, typed } = mistakesOf(view, guesses);
  const rods = digitsOf(view.config.difficulty);
  return (
    <table className="parlour-quiz-mistakes" aria-label={t('mistakes')}>
      <thead>
        <tr>
          <th scope="col">{t('missedColumn')}</th>
          <th scope="col">{t('typedColumn')}</th>
        </tr>
      </thead>
      <tbody>
        {near.map((miss) => (
          <tr key={miss.typed}>
            <td>
              <Beads number={miss.missed} rods={rods} />
            </td>
            <td>
              <div>
                <Beads number={miss.typed} rods={rods} />{' '}
                <small>{t(`slip.${miss.slip ?? 'digit'}`)}</small>
              </div>
            </td>
          </tr>
        ))}
        {missed.length + typed.length > 0 && (
          <tr>
            <td>{missed.join(', ') || '–'}</td>
            <td>{typed.join(', ') || '–'}</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}
