import {
  Boundary,
  Button,
  Notice,
  Surface,
  useExplanation,
  useSnapshot,
  type GameEntry,
} from '@parlour/react';
import type { Command, Room } from '@parlour/rooms';
import { Users, WifiOff } from 'lucide-react';
import { useState, type ComponentType, type ReactElement } from 'react';
import { EmptySeat, emptySeats } from './empty-seat.tsx';
import type { RoomFrameProps } from './frame.tsx';
import { GameScreen } from './game-screens.tsx';
import type { InviteProps } from './invite.tsx';
import { Lobby } from './lobby.tsx';
import { useText } from './text.ts';

interface InsideProps {
  room: Room;
  games: GameEntry[];
  link: InviteProps['link'];
  Frame: ComponentType<RoomFrameProps>;
}

/** A member's screen: the lobby, the host's setup, or the game. */
export function Inside({ room, games, link, Frame }: InsideProps): ReactElement {
  const snapshot = useSnapshot(room);
  const { round, view, mayControl, connection, waitingFor } = snapshot;
  const { code, members, playing, trouble } = snapshot.room;
  const t = useText();
  const explain = useExplanation(t);
  const [refusal, setRefusal] = useState<string | null>(null);
  // A new match ends any detour, and brings everyone to the table.
  const [detour, setDetour] = useState<{ round: number; setup: GameEntry | null } | null>(null);
  const isDetour = detour?.round === round;
  const setup = isDetour && mayControl ? detour.setup : null;
  const onTable = view === null ? undefined : games.find(({ id }) => id === playing);
  const shown = setup ?? (isDetour ? null : (onTable ?? null));
  const [cameFromLobby, setCameFromLobby] = useState(false);

  function openSetup(entry: GameEntry): void {
    setCameFromLobby(shown === null);
    setDetour({ round, setup: entry });
  }

  function ask(command: Command): void {
    void room.command(command).then((result) => setRefusal(result.ok ? null : result.reason));
  }

  // An absence holds the game up only if it waits for nobody who is here.
  const empty = emptySeats(snapshot);
  const isStranded = waitingFor.every((actor) => actor !== 'dealer' && empty.includes(actor));
  const missing =
    shown && !setup && isStranded ? empty.find((seat) => waitingFor.includes(seat)) : undefined;
  const problem = trouble ?? (playing && !onTable ? 'game-unavailable' : null);
  const count = members.filter(({ connected }) => connected).length;

  const button = onTable && (
    <Button
      tone="quiet"
      className="parlour-rooms-button"
      aria-label={t('roomButton', { code, count })}
      aria-expanded={shown === null}
      onClick={() => setDetour(shown ? { round, setup: null } : null)}
    >
      {connection === 'connected' ? <Users /> : <WifiOff />}
      {count}
    </Button>
  );

  return (
    <Frame game={shown} button={button}>
      <Surface className="parlour-game parlour-rooms-screen" data-connection={connection}>
        <p role="status" className="parlour-rooms-offline">
          {connection === 'reconnecting' && t('reconnecting')}
        </p>
        {problem && <Notice reason={problem}>{explain(problem)}</Notice>}
        {refusal && (
          <Notice reason={refusal} onDismiss={() => setRefusal(null)}>
            {explain(refusal)}
          </Notice>
        )}
        {missing !== undefined && <EmptySeat snapshot={snapshot} ask={ask} seat={missing} />}
        {shown ? (
          <Boundary
            key={`${shown.id} ${setup === null}`}
            onLeave={() => setDetour({ round, setup: null })}
          >
            <GameScreen
              entry={shown}
              room={room}
              isSetup={setup !== null}
              onSetup={mayControl ? () => openSetup(shown) : undefined}
              onSetupDone={(hasStarted) =>
                setDetour(cameFromLobby && !hasStarted ? { round, setup: null } : null)
              }
              onRefused={setRefusal}
            />
          </Boundary>
        ) : (
          <Lobby
            {...{ snapshot, ask, games, link }}
            onSetup={openSetup}
            onBack={onTable && (() => setDetour(null))}
          />
        )}
      </Surface>
    </Frame>
  );
}
