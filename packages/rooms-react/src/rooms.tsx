import { ParlourProvider, Surface, type GameEntry, type Theme } from '@parlour/react';
import type { Auth } from '@parlour/rooms';
import { useState, type ComponentType, type ReactElement } from 'react';
import { Entrance } from './entrance/entrance.tsx';
import { PlainFrame, type RoomFrameProps } from './room/frame.tsx';
import { RoomScreen } from './room/room-screen.tsx';
import { reachableLink } from './lobby/link.ts';
import { useLastRoom } from './entrance/saved-rooms.ts';
import { useMembership } from './entrance/use-membership.ts';

export interface RoomsProps {
  /** The room server's address. */
  url: string;
  /** Each game's entry. Import its stylesheet too. */
  games: GameEntry[];
  /** The room to be in, or `null` for none. Keep it in the page's address, so that a reload returns. */
  code?: string | null;
  onCodeChange?: (code: string | null) => void;
  /** The address of your page for a room. With it, the lobby offers a link and a QR code. */
  linkTo?: (code: string) => string;
  /** Your own surround, to put the room's button in your bar. */
  Frame?: ComponentType<RoomFrameProps>;
  /** For the server's `authenticate`. With it no name is asked for, so give `true` if a cookie says it all. */
  auth?: Auth;
  locale?: string;
  theme?: Theme;
}

/** Everything about rooms: opening, joining, the lobby, and any game through its own screens. */
export function Rooms(props: RoomsProps): ReactElement {
  const { url, games, onCodeChange, linkTo, Frame = PlainFrame, auth, locale, theme } = props;
  const [ownCode, setOwnCode] = useState<string | null>(null);
  const code = props.code === undefined ? ownCode : props.code;
  function changeCode(next: string | null): void {
    setOwnCode(next);
    onCodeChange?.(next);
  }
  const { room, ...membership } = useMembership(url, code, changeCode, auth);
  const lastRoom = useLastRoom(url);
  const link =
    room && linkTo
      ? reachableLink(linkTo(room.code), url, room.getSnapshot().server.address)
      : null;

  return (
    <ParlourProvider locale={locale} theme={theme}>
      {room ? (
        <RoomScreen key={room.token} {...{ room, games, link, Frame }} />
      ) : (
        <Frame game={null} button={null}>
          <Surface className="parlour-game">
            <Entrance
              code={code}
              membership={membership}
              hasAccount={auth !== undefined}
              lastRoom={lastRoom}
              onCodeChange={changeCode}
            />
          </Surface>
        </Frame>
      )}
    </ParlourProvider>
  );
}
