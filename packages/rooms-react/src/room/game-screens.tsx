import { unnamedPlayers, type RaceConfig } from '@parlour/core';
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
import {
  useCallback,
  useEffect,
  useMemo,
  useRef,
  useState,
  type ComponentType,
  type ReactElement,
} from 'react';
import { gameSession } from './game-session.ts';
import { useText } from '../text.ts';
import { isUnfinished, racedIn, seatedFor } from './selectors.ts';

/** A slider sends many changes, and the room need only remember where it came to rest. */
const REMEMBER_AFTER_MS = 300;

const COUNTDOWN_SECONDS = 3;

const RacePlay = later(async () => (await import('../race/race-play.tsx')).RacePlay);

interface GameScreenProps {
  room: Room;
  /** The game's own id, or its race's. */
  gameId: string;
  isSetup: boolean;
  onSetup?: () => void;
  onSetupClose: () => void;
  onRefused: (reason: string | null) => void;
}

type Props = GameScreenProps & { parts: GameParts };

function RoomSetup({
  room,
  gameId,
  parts: { game, Setup },
  onSetupClose,
  onRefused,
}: Props): ReactElement | null {
  const snapshot = useSnapshot(room);
  const isRace = gameId !== game.id;
  const [remembered] = useState(snapshot.settings[gameId] as Partial<RaceConfig> | undefined);
  const [before] = useState(() => game.parseConfig((isRace ? remembered?.game : remembered) ?? {}));
  const forRoom = useCallback(
    (own: unknown) =>
      isRace ? { ...remembered, game: own, countdownSeconds: COUNTDOWN_SECONDS } : own,
    [isRace, remembered],
  );
  const [draft, setDraft] = useState<unknown>(null);
  const [isAsking, setIsAsking] = useState(false);
  const isStarting = useRef(false);
  const t = useText();
  const isBeingPlayed = snapshot.room.playing === gameId;
  const initial = before.ok ? before : game.parseConfig({});

  function back(): void {
    // Beside its match, Back discards. In the lobby it keeps the settings for later.
    if (draft !== null && initial.ok) {
      const config = forRoom(isBeingPlayed ? initial.value : draft);
      void room.command({ type: 'choose', game: gameId, config });
    }
    onSetupClose();
  }
  useBackCloses(back);

  useEffect(() => {
    if (draft === null) {
      return;
    }
    const timeout = setTimeout(
      () => void room.command({ type: 'choose', game: gameId, config: forRoom(draft) }),
      REMEMBER_AFTER_MS,
    );
    return () => clearTimeout(timeout);
  }, [room, gameId, draft, forRoom]);

  if (!initial.ok) {
    return null;
  }
  const config = draft ?? initial.value;

  // The new match closes this screen. Until it comes, a second tap would deal another.
  async function start(): Promise<void> {
    setIsAsking(false);
    if (!isStarting.current) {
      isStarting.current = true;
      const started = await room.start(gameId, forRoom(config));
      isStarting.current = started.ok;
      onRefused(started.ok ? null : started.reason);
    }
  }

  return (
    <>
      <Setup
        config={config}
        onConfigChange={setDraft}
        players={isRace ? unnamedPlayers(1) : seatedFor(snapshot, gameId)}
        onStart={() => (isUnfinished(snapshot) ? setIsAsking(true) : void start())}
        onBack={back}
        unfinished={isBeingPlayed && isUnfinished(snapshot)}
        view={(isBeingPlayed && !isRace && snapshot.view) || undefined}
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

function RoomPlay({ room, gameId, parts, onSetup, onRefused }: Props): ReactElement {
  const session = useMemo(() => gameSession(room, gameId, onRefused), [room, gameId, onRefused]);
  return racedIn(room.getSnapshot(), gameId) ? (
    <RacePlay {...{ session, onSetup }} Play={parts.Play} />
  ) : (
    <parts.Play session={session} onSetup={onSetup} />
  );
}

const screens = new WeakMap<GameEntry, ComponentType<GameScreenProps>>();

/** Fetches a race's screens while its players wait, so that nobody starts behind. */
export function usePreloadedRace(entry: GameEntry | undefined): void {
  useEffect(() => {
    // The screen that needs them tries again, and says so if it fails.
    void (entry && Promise.allSettled([entry.load(), RacePlay.preload()]));
  }, [entry]);
}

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
