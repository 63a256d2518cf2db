import {
  Confirm,
  later,
  SaveScope,
  useBackCloses,
  useSnapshot,
  type GameEntry,
  type GameParts,
} from '@parlour/react';
import type { Room } from '@parlour/rooms';
import { useEffect, useMemo, useRef, useState, type ComponentType, type ReactElement } from 'react';
import { gameSession } from './game-session.ts';
import { useText } from '../text.ts';
import { isUnfinished, seatedFor } from './selectors.ts';

/** A slider sends many changes, and the room need only remember where it came to rest. */
const REMEMBER_AFTER_MS = 300;

interface GameScreenProps {
  room: Room;
  isSetup: boolean;
  onSetup?: () => void;
  onSetupClose: () => void;
  onRefused: (reason: string | null) => void;
}

type Props = GameScreenProps & { parts: GameParts };

function RoomSetup({
  room,
  parts: { game, Setup },
  onSetupClose,
  onRefused,
}: Props): ReactElement | null {
  const snapshot = useSnapshot(room);
  const [before] = useState(() => game.parseConfig(snapshot.settings[game.id] ?? {}));
  const [draft, setDraft] = useState<unknown>(null);
  const [isAsking, setIsAsking] = useState(false);
  const isStarting = useRef(false);
  const t = useText();
  const isBeingPlayed = snapshot.room.playing === game.id;
  const initial = before.ok ? before : game.parseConfig({});

  function back(): void {
    // Beside its match, Back discards. In the lobby it keeps the settings for later.
    if (draft !== null && initial.ok) {
      const config = isBeingPlayed ? initial.value : draft;
      void room.command({ type: 'choose', game: game.id, config });
    }
    onSetupClose();
  }
  useBackCloses(back);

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

  if (!initial.ok) {
    return null;
  }
  const config = draft ?? initial.value;

  // The new match closes this screen. Until it comes, a second tap would deal another.
  async function start(): Promise<void> {
    setIsAsking(false);
    if (!isStarting.current) {
      isStarting.current = true;
      const started = await room.start(game.id, config);
      isStarting.current = started.ok;
      onRefused(started.ok ? null : started.reason);
    }
  }

  return (
    <>
      <Setup
        config={config}
        onConfigChange={setDraft}
        players={seatedFor(snapshot, game.id)}
        onStart={() => (isUnfinished(snapshot) ? setIsAsking(true) : void start())}
        onBack={back}
        unfinished={isBeingPlayed && isUnfinished(snapshot)}
        view={(isBeingPlayed && snapshot.view) || undefined}
      />
      {isAsking && (
        <Confirm
          title={t('endGameTitle')}
          confirmLabel={t('startAnother')}
          onConfirm={() => void start()}
          onCancel={() => setIsAsking(false)}
        >
          {t('endGameWhy')}
        </Confirm>
      )}
    </>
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
