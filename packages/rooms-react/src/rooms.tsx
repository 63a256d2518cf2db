import {
  Boundary,
  later,
  ParlourProvider,
  Surface,
  useLatest,
  type GameEntry,
  type Theme,
} from '@parlour/react';
import type { Auth } from '@parlour/rooms';
import { useEffect, useState, type ComponentType, type ReactElement } from 'react';
import { Entrance } from './entrance/entrance.tsx';
import { PlainFrame, type RoomFrameProps } from './room/frame.tsx';
import { RoomScreen } from './room/room-screen.tsx';
import { reachableLink } from './lobby/link.ts';
import { useLastRoom, useWasProjector } from './entrance/saved-rooms.ts';
import { useClassDoor } from './entrance/use-class-door.ts';
import { useMembership } from './entrance/use-membership.ts';

const ClassScreen = later(async () => (await import('./class/class-screen.tsx')).ClassScreen);
const Door = later(async () => (await import('./class/door.tsx')).Door);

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
  /** Joins the class with that `code` as its projector. */
  projector?: boolean;
  /** The address of your page with `projector` set, which a teacher is then offered. */
  projectorLinkTo?: (code: string) => string;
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
  const [projected, setProjected] = useState<string | null>(null);
  const wasProjector = useWasProjector(url, code);
  const isProjector = code !== null && (props.projector || wasProjector || projected === code);
  const { room, ...membership } = useMembership(url, code, changeCode, auth, isProjector);
  const lastRoom = useLastRoom(url);
  const isOutside = !room && !membership.isReturning;
  const door = useClassDoor({ url, auth }, isOutside && !isProjector ? code : null);
  const needsPassword = /password/.test(membership.refusal ?? '');
  const enter = useLatest((password?: string) =>
    membership.enter({ name: '', code: code ?? '', projector: true, password }),
  );
  const isNewProjector = isProjector && !membership.isReturning;
  useEffect(() => (isNewProjector ? enter.current() : undefined), [isNewProjector, code, enter]);
  const linkBy = (to: RoomsProps['linkTo']): ReturnType<typeof reachableLink> | null =>
    room && to ? reachableLink(to(room.code), url, room.getSnapshot().server.address) : null;
  const link = linkBy(linkTo);

  function inside(entered: NonNullable<typeof room>): ReactElement {
    const screen = { room: entered, games, link, Frame };
    return entered.getSnapshot().room.classroom ? (
      <Boundary>
        <ClassScreen
          key={entered.token}
          {...screen}
          projectorLink={linkBy(props.projectorLinkTo)}
        />
      </Boundary>
    ) : (
      <RoomScreen key={entered.token} {...screen} />
    );
  }

  return (
    <ParlourProvider locale={locale} theme={theme}>
      {room ? (
        inside(room)
      ) : (
        <Frame game={null} button={null}>
          <Surface className="parlour-game">
            {code && door && !needsPassword ? (
              <Boundary>
                <Door
                  {...{ code, membership }}
                  door={auth === undefined ? door : { naming: 'handed-out', names: [] }}
                  onProjector={() => setProjected(code)}
                />
              </Boundary>
            ) : (
              <Entrance
                code={code}
                membership={{
                  ...membership,
                  isReturning: membership.isReturning || door === undefined,
                  ...(isProjector && { enter: ({ password }) => enter.current(password) }),
                }}
                hasAccount={auth !== undefined || isProjector}
                lastRoom={lastRoom}
                onCodeChange={changeCode}
              />
            )}
          </Surface>
        </Frame>
      )}
    </ParlourProvider>
  );
}
