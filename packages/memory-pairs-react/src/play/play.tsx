import { ReplaceableResults, useFeatures, useSnapshot, useMatchSounds } from '@parlour/react';
import { useEffect, useState, type ReactElement } from 'react';
import { usePersonalBest } from './bests.ts';
import { Results } from './results.tsx';
import type { MemoryPairsPlayProps } from './session.ts';
import { Round } from './round.tsx';

const loadSounds = (): Promise<typeof import('./sounds.ts')> => import('./sounds.ts');

/** The last pair stays in view this long before the results. */
const LAST_LOOK_MS = 1400;

/** The game and its results, on any session. */
export function MemoryPairsPlay(props: MemoryPairsPlayProps): ReactElement {
  const { view, outcome, round, seats, players } = useSnapshot(props.session);
  useMatchSounds(props.session, loadSounds);
  const { records } = useFeatures();
  const best = usePersonalBest(view, round, records && players.length === 1 && seats.length === 1);
  const isOver = outcome !== null;
  const [liveRound, setLiveRound] = useState<number | null>(null);
  if (!isOver && liveRound !== round) {
    setLiveRound(round);
  }
  useEffect(() => {
    const timeout = isOver ? setTimeout(() => setLiveRound(null), LAST_LOOK_MS) : undefined;
    return () => clearTimeout(timeout);
  }, [isOver]);
  return isOver && liveRound !== round ? (
    <ReplaceableResults
      className="parlour-table parlour-pairs"
      session={props.session}
      onSetup={props.onSetup}
    >
      <Results {...props} best={records ? best : null} />
    </ReplaceableResults>
  ) : (
    <Round key={round} {...props} />
  );
}
