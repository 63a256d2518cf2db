import {
  ok,
  playersSchema,
  type LocalSession,
  type Player,
  type Result,
  type Seat,
} from '@parlour/core';
import { useState } from 'react';
import * as v from 'valibot';
import { useBeforePaint, useLatest } from '../browser.ts';
import { useBackCloses } from '../dialog/use-back-closes.ts';
import type { GameParts, SetupProps } from './entry.ts';
import { useStoredForGame } from './stored.tsx';
import type { Opened } from './use-open-session.ts';
import { isSameConfig, type SideGames, type StartRequest } from './use-side-games.ts';

const draftSchema = v.nullable(v.object({ config: v.unknown(), players: playersSchema }));
type Draft = v.InferOutput<typeof draftSchema>;

/** Settings being edited: kept on the device, or else only while the screen is. */
function useDraft(isKept: boolean): [Draft, (draft: Draft) => void] {
  const stored = useStoredForGame('draft', draftSchema, null, isKept);
  const passing = useState<Draft>(null);
  return isKept ? stored : passing;
}

interface SetupOptions<Config, Move, View> {
  parts: GameParts<Config, Move, View>;
  session: LocalSession<Config, Move, View>;
  opened: Opened | null;
  games: SideGames<Config>;
  /** The settings of the link whose game this is. */
  linked?: Config;
  keepsDraft: boolean;
  locked?: boolean;
}

interface Setup<Config, View> {
  /** The setup screen's props while it is open. */
  props: SetupProps<Config, View> | null;
  open(): void;
  /** Starts a match, in the player's own game unless this is the link's game again. */
  start(config: Config): void;
  /** Begins the match in play again, and leaves the setup screen if that is open. */
  restart(): Promise<Result<null>>;
  /** The answers, while a match that was asked for elsewhere would replace an unfinished one. */
  question: { onReplace(): void; onKeep(): void } | null;
  /** Why the match could not start. */
  refusal: string | null;
  dismissRefusal(): void;
}

/** Decides when a game in the page shows its setup screen, and where a new match begins. */
export function useSetup<Config, Move, View>(
  options: SetupOptions<Config, Move, View>,
): Setup<Config, View> {
  const { parts, session, opened, games, linked, keepsDraft } = options;
  const { game } = parts;
  const startsAtOnce = parts.startsAtOnce || options.locked;
  const [draft, setDraft] = useDraft(keepsDraft);
  const [screen, setScreen] = useState<'welcome' | 'setup' | 'play' | null>(null);
  const [hasStarted, setHasStarted] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [asking, setAsking] = useState<StartRequest<Config> | null>(null);
  const { view, outcome, untouched, players: seated } = session.getSnapshot();
  const hasMatch = Boolean(startsAtOnce || hasStarted || opened?.resumed);
  const isOpen = (screen ? screen !== 'play' : !hasMatch) && !games.request;

  const parsed = draft && game.parseConfig(draft.config);
  const config = parsed?.ok ? parsed.value : (linked ?? session.config());
  const players: Player[] = draft?.players ?? seated;

  function close(): void {
    setScreen('play');
    setRefusal(null);
    setAsking(null);
    if (draft) {
      setDraft(null);
    }
  }

  async function startHere(request: StartRequest<Config>): Promise<Result<null>> {
    const moves = request.moves as { seat: Seat; move: Move }[] | undefined;
    const started = await session.restart(request.config, request.players, moves);
    if (started.ok) {
      setHasStarted(true);
      close();
    }
    return started;
  }

  async function start(request: StartRequest<Config>): Promise<Result<null>> {
    const belongsHere = linked
      ? isSameConfig(game, request.config, linked) && !request.moves?.length
      : games.side === null;
    if (belongsHere || !game.parseConfig(request.config).ok) {
      return startHere(request);
    }
    games.goTo(null, request);
    return ok(null);
  }

  const report = (started: Result<null>): void => setRefusal(started.ok ? null : started.reason);

  /** A side game is taken up where it was left. Any other unfinished match is asked about. */
  async function carryOut(request: StartRequest<Config>): Promise<void> {
    if (outcome || untouched) {
      report(await startHere(request));
    } else {
      close();
      const isResumed = games.side !== null && isSameConfig(game, request.config, session.config());
      setAsking(isResumed ? null : request);
    }
    games.onRequestDone();
  }

  /** Settled once, so that another tab's editing does not switch screens here. */
  function arrive(): void {
    const holdsOtherGame = linked && !isSameConfig(game, linked, session.config());
    if (games.side !== null && !games.request && !opened?.resumed) {
      // The side game that was last in play has gone from the device.
      games.goTo(null);
    } else if (linked && holdsOtherGame && startsAtOnce) {
      void carryOut({ config: linked, players });
    } else if (!hasMatch || (linked && !startsAtOnce && (holdsOtherGame || outcome))) {
      // Whoever opens a link is shown its settings, and not what the last player made of them.
      setScreen('welcome');
    } else {
      setScreen(draft ? 'setup' : 'play');
    }
  }

  const latest = useLatest({ arrive, carryOut });
  useBeforePaint(() => (opened ? latest.current.arrive() : undefined), [opened, latest]);
  useBeforePaint(() => {
    if (opened && games.request) {
      void latest.current.carryOut(games.request);
    }
  }, [opened, games.request, latest]);
  const isHeld = isOpen || asking !== null;
  useBeforePaint(() => (isHeld ? session.hold() : undefined), [isHeld, session]);
  useBackCloses(isOpen && screen === 'setup' ? close : null);

  const props: SetupProps<Config, View> = {
    config,
    players,
    onConfigChange: (next) => setDraft({ config: next, players }),
    onPlayersChange: (next) => setDraft({ config, players: next }),
    onStart: () => void start({ config, players }).then(report),
    onStartFrom: (from, moves) => start({ config: from, players, moves }),
    onPlayBeside(side, beside) {
      close();
      games.goTo(side, { config: beside, players });
    },
    onBack: hasMatch ? close : undefined,
    unfinished: hasMatch && !outcome,
    isSideGame: Boolean(linked ?? games.side),
    view: hasMatch ? view : undefined,
  };
  return {
    props: isOpen ? props : null,
    open: () => setScreen('setup'),
    start: (next) => void start({ config: next, players }).then(report),
    restart: () => startHere({ config: session.config(), players: session.getSnapshot().players }),
    question: asking && {
      onReplace() {
        setAsking(null);
        void startHere(asking).then(report);
      },
      onKeep: close,
    },
    refusal,
    dismissRefusal: () => setRefusal(null),
  };
}
