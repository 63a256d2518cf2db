import { agentRequest } from './agent.ts';
import type { Actor, Game } from './game.ts';
import type { LocalOptions, LocalSession, LocalSnapshot } from './local-session-types.ts';
import { advance, createMatch, deadline } from './match.ts';
import { EMPTY_LOG, unpackLog } from './move-log.ts';
import { parseWith } from './parse.ts';
import { defaultSeat, playersSchema, unnamedPlayers } from './players.ts';
import { openHistory, type LogEntry } from './replay.ts';
import { ok, refuse, type Result } from './result.ts';
import { readSave, storageKey, writeSave, type Save } from './save.ts';
import type { Player } from './session.ts';
import { Slot } from './slot.ts';
import { Stopwatch } from './stopwatch.ts';
import { undone, withMoves } from './table.ts';

/**
 * Makes a session that is inert until opened: it shows a match from a fixed seed and touches no
 * clock, entropy or storage, so a server and a browser render it alike.
 */
export function createLocalSession<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  options: LocalOptions<Move>,
): Result<LocalSession<Config, Move, View>> {
  const { clock, entropy, agent } = options;
  type Table = Save<Config, State>;

  function setTable(config: unknown, given: Player[], seed: string): Result<Table> {
    const players = parseWith(playersSchema, given, 'bad-players');
    if (!players.ok) {
      return players;
    }
    if (players.value.some(({ computer }) => (computer ?? 0) > (agent?.levels ?? 0))) {
      return refuse('no-such-computer');
    }
    const match = createMatch(game, { config, seats: given.length, seed });
    return match.ok
      ? ok({ match: match.value, players: players.value, paused: false, log: EMPTY_LOG })
      : match;
  }

  const preview = setTable(options.config, options.players ?? unnamedPlayers(game.seats.min), '');
  if (!preview.ok) {
    return preview;
  }

  const listeners = new Set<() => void>();
  const holds = new Set<object>();
  const stopwatch = new Stopwatch(clock);
  let table = preview.value;
  let slot: Slot<Table> | null = null;
  let isOpen = false;
  let isDealt = false;
  // An untouched match is not saved, so merely opening a page replaces nothing.
  let worthSaving = false;
  let trouble: string | null = null;
  let round = 0;
  let earlierRevisions = 0;
  let cancelWaits: (() => void)[] = [];
  let snapshot = makeSnapshot();

  function isPaused(): boolean {
    return !isOpen || table.paused || holds.size > 0;
  }

  function makeSnapshot(): LocalSnapshot<View> {
    const { match, players } = table;
    const seats = players.flatMap(({ computer }, seat) => (computer === null ? [seat] : []));
    const waitingFor = game.waitingFor(match.state);
    return {
      view: game.view(match.state, defaultSeat(seats, waitingFor)),
      revision: earlierRevisions + match.revision,
      round,
      outcome: game.outcome(match.state),
      waitingFor,
      players,
      seats,
      now: match.now,
      paused: isPaused(),
      mayControl: true,
      trouble,
    };
  }

  function seatTable(next: Table): void {
    const isSameMatch = next.match.seed === table.match.seed;
    if (!isSameMatch) {
      round += 1;
    }
    if (!isSameMatch || next.match.revision < table.match.revision) {
      earlierRevisions += table.match.revision + 1;
    }
    stopwatch.set(isSameMatch ? Math.max(stopwatch.read(), next.match.now) : next.match.now);
    table = next;
  }

  /** Says whether the slot held another match or position, which is now this session's. */
  function takeNews(): boolean {
    const news = slot?.readNews();
    if (news?.ok) {
      seatTable(news.value);
      worthSaving = true;
    } else if (news) {
      trouble = news.reason;
    }
    return news?.ok ?? false;
  }

  function catchUp(): void {
    table = { ...table, match: advance(game, table.match, stopwatch.read()) };
  }

  function save(): void {
    if (!slot || !worthSaving) {
      return;
    }
    // Where space is short, the position matters more than its history.
    const saved = slot.write(writeSave(table)) || slot.write(writeSave({ ...table, log: null }));
    if (!saved) {
      trouble = 'save-unwritable';
    } else if (trouble === 'save-unwritable') {
      trouble = null;
    }
  }

  function publish(): void {
    stopwatch.run(!isPaused());
    cancelWaits.forEach((cancel) => cancel());
    cancelWaits = isPaused() ? [] : [awaitDeadline(), awaitAgent()];
    snapshot = makeSnapshot();
    listeners.forEach((listener) => listener());
  }

  /** Every change takes this path: another tab's news, due timers, the change, saving, telling. */
  function change(apply: () => Result<null> = () => ok(null)): Result<null> {
    const before = table.match.revision;
    const hadNews = takeNews();
    catchUp();
    const timerFired = table.match.revision !== before;
    const result = apply();
    if (result.ok || hadNews || timerFired) {
      save();
      publish();
    }
    return result;
  }

  function play(move: unknown, seat: Actor): Result<null> {
    if (isPaused()) {
      return refuse('paused');
    }
    return adopt(withMoves(game, table, [[table.match.now, seat, move]]));
  }

  function adopt(next: Result<Table>): Result<null> {
    if (!next.ok) {
      return next;
    }
    seatTable(next.value);
    worthSaving = true;
    return ok(null);
  }

  /** Goes to a position that play did not lead to, where a computer that failed may try again. */
  function jumpTo(next: Result<Table>): Result<null> {
    const adopted = adopt(next);
    if (adopted.ok) {
      stopwatch.set(table.match.now);
      trouble = null;
    }
    return adopted;
  }

  function awaitDeadline(): () => void {
    const due = deadline(game, table.match);
    return due === null ? () => {} : clock.after(due - stopwatch.read(), () => change());
  }

  function awaitAgent(): () => void {
    const { seed, revision, state } = table.match;
    const request = agent && trouble !== 'agent-failed' && agentRequest(game, state, table.players);
    if (!request) {
      return () => {};
    }
    let isWanted = true;
    let giveUp: () => void;
    const unwanted = new Promise<void>((resolve) => (giveUp = resolve));
    const answer = (move: unknown): Result<null> => {
      const isFresh = table.match.seed === seed && table.match.revision === revision;
      if (isFresh && !table.paused && !play(move, request.actor).ok) {
        trouble = 'agent-failed';
      }
      return ok(null);
    };
    const cancel = clock.after(agent.pauseMs ?? 0, async () => {
      let move: unknown;
      try {
        move = await agent.choose({ ...request, seed: entropy() }, unwanted);
      } catch {
        // No move at all is refused like any other bad answer, and reported as trouble.
      }
      if (isWanted) {
        change(() => answer(move));
      }
    });
    return () => {
      isWanted = false;
      giveUp();
      cancel();
    };
  }

  const request = (apply: () => Result<null>): Promise<Result<null>> =>
    Promise.resolve(isOpen ? change(apply) : refuse('session-closed'));

  const setPaused = (paused: boolean): Promise<Result<null>> =>
    request(() => {
      table = { ...table, paused };
      return ok(null);
    });

  return ok({
    getSnapshot: () => snapshot,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    matchTime: () => stopwatch.read(),
    config: () => table.match.config,
    send: (move, seat) =>
      request(() => {
        const waitingFor = game.waitingFor(table.match.state);
        const by = seat ?? defaultSeat(snapshot.seats, waitingFor);
        return by !== null && snapshot.seats.includes(by)
          ? play(move, by)
          : refuse('not-your-seat');
      }),
    pause: () => setPaused(true),
    resume: () => setPaused(false),
    skip: () =>
      request(() => {
        const due = deadline(game, table.match);
        if (due === null) {
          return refuse('nothing-to-skip');
        }
        stopwatch.set(due);
        catchUp();
        return ok(null);
      }),
    restart: (config, players, moves = []) =>
      request(() => {
        const next = setTable(config ?? table.match.config, players ?? table.players, entropy());
        const entries = moves.map(({ seat, move }): LogEntry => [0, seat, move]);
        return jumpTo(next.ok ? withMoves(game, next.value, entries) : next);
      }),
    undo: () => request(() => jumpTo(undone(game, table))),
    async history() {
      const viewer = snapshot.seats[0] ?? null;
      const past = await openHistory(game, table.match, table.log && unpackLog(table.log));
      return past.ok
        ? ok({ moves: past.value.moves, viewAt: async (step) => past.value.viewAt(step, viewer) })
        : past;
    },
    open(saving) {
      const key = saving && storageKey(saving.saveKey, options.config);
      slot = key ? new Slot(saving.storage, key, (json) => readSave(game, json)) : null;
      const resumed = takeNews();
      if (!resumed && !isDealt) {
        const dealt = setTable(options.config, table.players, entropy());
        seatTable(dealt.ok ? dealt.value : table);
      }
      isDealt = true;
      isOpen = true;
      publish();
      return resumed;
    },
    close() {
      change(() => {
        isOpen = false;
        return ok(null);
      });
      slot = null;
    },
    hold() {
      const hold = {};
      holds.add(hold);
      change();
      return () => {
        if (holds.delete(hold)) {
          change();
        }
      };
    },
    sync() {
      // No write here: two tabs would answer each other for ever.
      if (takeNews()) {
        publish();
      }
    },
  });
}
