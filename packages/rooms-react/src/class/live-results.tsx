import { useAsync, type GameEntry } from '@parlour/react';
import type { Room } from '@parlour/rooms';
import { useMemo, type ReactElement } from 'react';
import { Fetched } from '../fetched.tsx';
import { Results } from '../results/results.tsx';
import { useText } from '../text.ts';

interface LiveResultsProps {
  room: Room;
  games: GameEntry[];
  /** How many have results. Another fetches them again. */
  rounds: number;
}

export function LiveResults({ room, games, rounds }: LiveResultsProps): ReactElement {
  const t = useText();
  const asked = useAsync(useMemo(() => (rounds > 0 ? () => room.results() : null), [room, rounds]));
  return rounds === 0 ? (
    <p>{t('noResults')}</p>
  ) : (
    <Fetched asked={asked}>{(results) => <Results {...{ results, games }} />}</Fetched>
  );
}
