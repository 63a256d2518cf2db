import { useSnapshot } from '@parlour/react';
import type { ReactElement } from 'react';
import type { RithmomachiaPlayProps } from '../session.ts';
import { Round } from './round.tsx';

/** The game, on any session. */
export function RithmomachiaPlay(props: RithmomachiaPlayProps): ReactElement {
  return <Round key={useSnapshot(props.session).round} {...props} />;
}
