import { Trophy } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

/** The personal best that a game is about to be played against. */
export function BestNote({ children }: { children: ReactNode }): ReactElement {
  return (
    <p className="parlour-best-note">
      <Trophy />
      {children}
    </p>
  );
}
