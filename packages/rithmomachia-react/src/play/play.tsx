import { useSnapshot, useMatchSounds } from '@parlour/react';
import type { ReactElement } from 'react';
import { todaysConfig } from '../puzzle/daily.tsx';
import { PuzzleScreen } from '../puzzle/later.ts';
import { inPage, type RithmomachiaPlayProps } from '../session.ts';
import { Round } from './round.tsx';

const loadSounds = (): Promise<typeof import('./sounds.ts')> => import('./sounds.ts');

/** The game, on any session. */
export function RithmomachiaPlay(props: RithmomachiaPlayProps): ReactElement {
  const { session, locked, guideUrl } = props;
  const { round, view } = useSnapshot(session);
  useMatchSounds(session, loadSounds);
  const { puzzle } = view.config;
  return puzzle && inPage(session) ? (
    <PuzzleScreen
      day={puzzle}
      guideUrl={guideUrl}
      onToday={locked ? undefined : () => void session.restart(todaysConfig())}
    />
  ) : (
    <Round key={round} {...props} />
  );
}
