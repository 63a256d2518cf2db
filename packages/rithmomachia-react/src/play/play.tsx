import { useSnapshot, useMatchSounds } from '@parlour/react';
import type { ReactElement } from 'react';
import type { RithmomachiaPlayProps } from '../session.ts';
import { Round } from './round.tsx';

const loadSounds = (): Promise<typeof import('./sounds.ts')> => import('./sounds.ts');

/** The game, on any session. */
export function RithmomachiaPlay(props: RithmomachiaPlayProps): ReactElement {
  useMatchSounds(props.session, loadSounds);
  return <Round key={useSnapshot(props.session).round} {...props} />;
}
