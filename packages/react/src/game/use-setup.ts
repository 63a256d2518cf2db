import {
  playersSchema,
  type LocalSession,
  type Player,
  type Result,
  type Seat,
} from '@parlour/core';
import { useState } from 'react';
import * as v from 'valibot';
import { useBeforePaint } from '../browser.ts';
import { useBackCloses } from '../dialog/use-back-closes.ts';
import type { GameParts, SetupProps } from './entry.ts';
import type { Opened } from './use-open-session.ts';
import { useStoredForGame } from './stored.tsx';

const draftSchema = v.nullable(v.object({ config: v.unknown(), players: playersSchema }));

interface Setup<Config, View> {
  /** The setup screen's props while it is open. */
  props: SetupProps<Config, View> | null;
  open(): void;
  /** Why the match could not start. */
  refusal: string | null;
  dismissRefusal(): void;
}

/** Decides when a game in the page shows its setup screen, and holds the settings being edited. */
export function useSetup<Config, Move, View>(
  { game, startsAtOnce }: GameParts<Config, Move, View>,
  session: LocalSession<Config, Move, View>,
  opened: Opened | null,
  keepsDraft: boolean,
): Setup<Config, View> {
  const [stored, setDraft] = useStoredForGame('draft', draftSchema, null, keepsDraft);
  const [chosen, setChosen] = useState<'setup' | 'play' | null>(null);
  const [hasStarted, setHasStarted] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const hasMatch = Boolean(startsAtOnce || hasStarted || opened?.resumed);
  const isOpen = chosen ? chosen === 'setup' : !hasMatch || stored !== null;

  // Settled once, so that another tab's editing does not switch screens here.
  useBeforePaint(() => {
    if (opened && !chosen) {
      setChosen(isOpen ? 'setup' : 'play');
    }
  }, [opened, chosen, isOpen]);
  useBeforePaint(() => (isOpen ? session.hold() : undefined), [isOpen, session]);

  const parsed = stored && game.parseConfig(stored.config);
  const config = parsed?.ok ? parsed.value : session.config();
  const { view, outcome, players: seated } = session.getSnapshot();
  const players: Player[] = stored?.players ?? seated;

  function close(): void {
    setChosen('play');
    setRefusal(null);
    if (stored) {
      setDraft(null);
    }
  }

  async function startFrom(
    from: Config,
    moves: readonly { seat: Seat; move: unknown }[],
  ): Promise<Result<null>> {
    const started = await session.restart(from, players, moves as { seat: Seat; move: Move }[]);
    if (started.ok) {
      setHasStarted(true);
      close();
    }
    return started;
  }

  async function start(): Promise<void> {
    const started = await startFrom(config, []);
    setRefusal(started.ok ? null : started.reason);
  }

  useBackCloses(isOpen && hasMatch ? close : null);

  const props: SetupProps<Config, View> = {
    config,
    players,
    onConfigChange: (next) => setDraft({ config: next, players }),
    onPlayersChange: (next) => setDraft({ config, players: next }),
    onStart: () => void start(),
    onStartFrom: startFrom,
    onBack: hasMatch ? close : undefined,
    unfinished: hasMatch && !outcome,
    view: hasMatch ? view : undefined,
  };
  return {
    props: isOpen ? props : null,
    open: () => setChosen('setup'),
    refusal,
    dismissRefusal: () => setRefusal(null),
  };
}
