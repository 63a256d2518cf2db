import { Surface, type GameEntry } from '@parlour/react';
import type { ReactElement, ReactNode } from 'react';

export interface RoomFrameProps {
  /** The game whose screen is showing, if one is. */
  game: GameEntry | null;
  /** Shows who is here, and leads from the game to the room. */
  button: ReactNode;
  /** The room is a class, where the teacher decides on sound. */
  isClass?: boolean;
  children: ReactNode;
}

/** What a site gets unless it has a bar of its own to put the button in. */
export function PlainFrame({ button, children }: RoomFrameProps): ReactElement {
  return (
    <Surface className="parlour-game">
      {button && <div className="parlour-rooms-bar">{button}</div>}
      {children}
    </Surface>
  );
}
