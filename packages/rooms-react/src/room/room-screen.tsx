import {
  Boundary,
  Button,
  Notice,
  Surface,
  useBackCloses,
  useExplanation,
  useSnapshot,
  type GameEntry,
} from '@parlour/react';
import type { Room } from '@parlour/rooms';
import { Users, WifiOff } from 'lucide-react';
import { useEffect, useState, type ComponentType, type ReactElement } from 'react';
import { MatchBanners } from '../banners/match-banners.tsx';
import { MatchNews } from '../banners/match-news.tsx';
import { Standstill } from '../banners/standstill.tsx';
import type { InviteProps } from '../lobby/invite.tsx';
import { Lobby } from '../lobby/lobby.tsx';
import { useText } from '../text.ts';
import type { RoomFrameProps } from './frame.tsx';
import { GameScreen, usePreloadedRace } from './game-screens.tsx';
import { entryFor, racedIn } from './selectors.ts';
import { useCommands } from './use-commands.tsx';

const OFFLINE_NOTICE_MS = 5000;

export interface RoomScreenProps {
  room: Room;
  games: GameEntry[];
  link: InviteProps['link'];
  Frame: ComponentType<RoomFrameProps>;
}

/** What is open over the match. A game's setup may in turn lie over the lobby. */
interface Sheets {
  round?: number;
  isLobbyOpen?: boolean;
  /** The id of a game, or of its race. */
  setup?: string;
}

/** A member's screen: the lobby, the host's setup, or the game. */
export function RoomScreen({ room, games, link, Frame }: RoomScreenProps): ReactElement {
  const snapshot = useSnapshot(room);
  const { round, view, mayControl, connection, stalledFor } = snapshot;
  const { code, members, playing, chosen, trouble } = snapshot.room;
  const t = useText();
  const explain = useExplanation(t);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [send, question] = useCommands(room, setRefusal);
  const [opened, setOpened] = useState<Sheets>({});
  // A new match closes every sheet, and so brings everyone to the game.
  const sheets = opened.round === round ? opened : {};
  const setup = mayControl ? sheets.setup : undefined;
  const played = view === null ? undefined : entryFor(games, snapshot, playing);
  const shownId = setup ?? (played && !sheets.isLobbyOpen ? playing : null);
  const shown = entryFor(games, snapshot, shownId);
  usePreloadedRace(racedIn(snapshot, chosen) ? entryFor(games, snapshot, chosen) : undefined);
  const isGameShown = shown !== undefined && !setup;
  const openLobby = (): void => setOpened({ round, isLobbyOpen: true });
  const openSetup = (id?: string): void => setOpened({ ...sheets, round, setup: id });
  const closeSheets = (): void => setOpened({});
  useBackCloses(played && sheets.isLobbyOpen ? closeSheets : null);

  const isOnline = connection === 'connected' && stalledFor !== 'no-answer';
  useEffect(() => {
    if (isOnline && refusal === 'offline') {
      const timeout = setTimeout(() => setRefusal(null), OFFLINE_NOTICE_MS);
      return () => clearTimeout(timeout);
    }
  }, [isOnline, refusal]);

  const rematch = (): void =>
    void room.restart().then((result) => setRefusal(result.ok ? null : result.reason));
  const problem = trouble ?? (playing && !played ? 'game-unavailable' : null);
  const count = members.filter(({ connected }) => connected).length;

  const button = played && (
    <Button
      tone="quiet"
      className="parlour-rooms-button"
      aria-label={t('roomButton', { code, count })}
      aria-expanded={!shown}
      onClick={shown ? openLobby : closeSheets}
    >
      {isOnline ? <Users /> : <WifiOff />}
      {count}
    </Button>
  );

  return (
    <Frame game={shown ?? null} button={button}>
      <Surface className="parlour-game parlour-rooms-screen" data-connection={connection}>
        {problem && <Notice reason={problem}>{explain(problem)}</Notice>}
        {refusal && refusal !== 'offline' && (
          <Notice reason={refusal} onDismiss={() => setRefusal(null)}>
            {explain(refusal)}
          </Notice>
        )}
        {isGameShown && <MatchBanners key={round} {...{ snapshot, send }} onRematch={rematch} />}
        {played && !isGameShown && !problem && <MatchNews snapshot={snapshot} />}
        <Standstill {...{ snapshot, isGameShown }} hasUnsent={refusal === 'offline'} />
        {shown && shownId ? (
          <Boundary key={`${shownId} ${isGameShown}`} onLeave={openLobby}>
            <GameScreen
              entry={shown}
              gameId={shownId}
              room={room}
              isSetup={!isGameShown}
              onSetup={mayControl ? () => openSetup(shownId) : undefined}
              onSetupClose={() => openSetup(undefined)}
              onRefused={setRefusal}
            />
          </Boundary>
        ) : (
          <Lobby
            {...{ snapshot, send, games, link }}
            onSetup={openSetup}
            onBack={played && closeSheets}
          />
        )}
        {question}
      </Surface>
    </Frame>
  );
}
