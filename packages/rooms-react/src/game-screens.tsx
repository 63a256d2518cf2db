import { later, SaveScope, useSnapshot, type GameEntry, type GameParts } from '@parlour/react';
import type { Room } from '@parlour/rooms';
import { useEffect, useMemo, useState, type ComponentType, type ReactElement } from 'react';
import { gameSession } from './game-session.ts';
import { seatedFor } from './line-up.tsx';

/** A slider sends many changes, and the room need only remember where it came to rest. */
const REMEMBER_AFTER_MS = 300;

interface GameScreenProps {
  room: Room;
  isSetup: boolean;
  onSetup?: () => void;
  onSetupDone: (hasStarted: boolean) => void;
  onRefused: (reason: string) => void;
}

type Props = GameScreenProps & { parts: GameParts };

function RoomSetup({
  room,
  parts: { game, Setup },
  onSetupDone,
  onRefused,
}: Props): ReactElement | null {
  const snapshot = useSnapshot(room);
  const [before] = useState(() => game.parseConfig(snapshot.settings[game.id] ?? {}));
  const [draft, setDraft] = useState<unknown>(null);
  const isOnTable = snapshot.room.playing === game.id;
  const remember = (config: unknown): void =>
    void room.command({ type: 'choose', game: game.id, config });

  useEffect(() => {
    if (draft === null) {
      return;
    }
    const timeout = setTimeout(
      () => void room.command({ type: 'choose', game: game.id, config: draft }),
      REMEMBER_AFTER_MS,
    );
    return () => clearTimeout(timeout);
  }, [room, game, draft]);

  const initial = before.ok ? before : game.parseConfig({});
  if (!initial.ok) {
    return null;
  }
  const config = draft ?? initial.value;

  async function start(): Promise<void> {
    const started = await room.start(game.id, config);
    return started.ok ? onSetupDone(true) : onRefused(started.reason);
  }

  function back(): void {
    // Beside its match, Back discards. In the lobby it keeps the settings for later.
    if (draft !== null) {
      remember(isOnTable ? initial.ok && initial.value : draft);
    }
    onSetupDone(false);
  }

  return (
    <Setup
      config={config}
      onConfigChange={setDraft}
      players={seatedFor(snapshot, game.id)}
      onStart={() => void start()}
      onBack={back}
      unfinished={isOnTable && !snapshot.outcome}
      view={(isOnTable && snapshot.view) || undefined}
    />
  );
}

function RoomPlay({ room, parts: { game, Play }, onSetup, onRefused }: Props): ReactElement {
  const session = useMemo(() => gameSession(room, game.id, onRefused), [room, game, onRefused]);
  return <Play session={session} onSetup={onSetup} />;
}

const screens = new WeakMap<GameEntry, ComponentType<GameScreenProps>>();

/** A game's own setup and play screens, on a room's session. */
export function GameScreen({
  entry,
  ...props
}: GameScreenProps & { entry: GameEntry }): ReactElement {
  const Screen =
    screens.get(entry) ??
    later<GameScreenProps>(async () => {
      const parts = await entry.load();
      return (own) =>
        own.isSetup ? <RoomSetup {...own} parts={parts} /> : <RoomPlay {...own} parts={parts} />;
    });
  screens.set(entry, Screen);
  return (
    <SaveScope saveKey={entry.id}>
      <Screen {...props} />
    </SaveScope>
  );
}
