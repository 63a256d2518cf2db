import {
  AgentScheduler,
  countMove,
  type AgentAnswer,
  type MoveCounts,
  type RunningMatch,
} from '../agent-scheduler.ts';
import type { Actor, Game, Seat } from '../game.ts';
import type { LocalOptions, LocalSession, LocalSnapshot } from './local-session-types.ts';
import { advance, deadline, type LogEntry } from '../match.ts';
import { unpackLog } from './move-log.ts';
import { isSameMatch, newSave } from './new-save.ts';
import { defaultSeat, unnamedPlayers } from '../players.ts';
import { matchResult } from '../records/record.ts';
import { openHistory } from '../replay.ts';
import { ok, refuse, type Result } from '../result.ts';
import { readSave, saveTexts, storageKey, type Save } from './save.ts';
import type { Player } from '../session.ts';
import { Slot } from './slot.ts';
import { Stopwatch } from './stopwatch.ts';
import { undone, withMoves } from './logged-moves.ts';

/**
 * Makes a session that is inert until opened: it shows a match from a fixed seed and touches no
 * clock, entropy or storage, so a server and a browser render it alike.
 */
export function createLocalSession<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  options: LocalOptions<Move, NoInfer<View>>,
): Result<LocalSession<Config, Move, View>> {
  const { clock, entropy, agent, locked, onMove } = options;
  type Saved = Save<Config, State>;

  const newMatch = (config: unknown, players: Player[], fresh: string): Result<Saved> =>
    newSave(game, options, { config, players, fresh });

  const preview = newMatch(options.config, options.players ?? unnamedPlayers(game.seats.min), '');
  if (!preview.ok) {
    return preview;
  }

  const listeners = new Set<() => void>();
  const holds = new Set<object>();
  const agents = new AgentScheduler({
    after: (delay, callback) => clock.after(delay, callback),
    entropy,
    onAnswer: playAnswer,
  });
  const stopwatch = new Stopwatch(clock);
  let current = preview.value;
  let slot: Slot<Saved> | null = null;
  let isOpen = false;
  let isDealt = false;
  // An untouched match is not saved, so merely opening a page replaces nothing.
  let worthSaving = false;
  let trouble: string | null = null;
  let round = 0;
  let earlierRevisions = 0;
  let moveCounts: MoveCounts = {};
  let cancelDeadline = (): void => {};
  let untold: { move: unknown; seat: Seat } | null = null;
  let snapshot = makeSnapshot();

  function isPaused(): boolean {
    return !isOpen || current.paused || holds.size > 0;
  }

  function makeSnapshot(): LocalSnapshot<View> {
    const { match, players } = current;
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
      untouched: match.revision === 0,
    };
  }

  function setCurrent(next: Saved): void {
    const goesOn = isSameMatch(next, current);
    if (!goesOn) {
      round += 1;
    }
    if (!goesOn || next.match.revision < current.match.revision) {
      earlierRevisions += current.match.revision + 1;
    }
    stopwatch.set(goesOn ? Math.max(stopwatch.read(), next.match.now) : next.match.now);
    current = next;
  }

  /** Says whether the slot held another match or position, which is now this session's. */
  function loadIfChanged(): boolean {
    const stored = slot?.readIfChanged();
    if (stored?.ok) {
      // A locked game's next visitor does not see the last one's result.
      if (locked && !isSameMatch(stored.value, current) && game.outcome(stored.value.match.state)) {
        return false;
      }
      agents.update(null);
      setCurrent(stored.value);
      worthSaving = true;
    } else if (stored) {
      trouble = stored.reason;
    }
    return stored?.ok ?? false;
  }

  function catchUp(): void {
    current = { ...current, match: advance(game, current.match, stopwatch.read()) };
  }

  function save(): void {
    if (!slot || !worthSaving) {
      return;
    }
    for (const text of saveTexts(current)) {
      if (slot.writeAfterRead(text)) {
        trouble = trouble === 'save-unwritable' ? null : trouble;
        return;
      }
    }
    trouble = 'save-unwritable';
  }

  function publish(): void {
    stopwatch.run(!isPaused());
    cancelDeadline();
    cancelDeadline = awaitDeadline();
    agents.update(runningMatch());
    snapshot = makeSnapshot();
    tellMove();
    listeners.forEach((listener) => listener());
  }

  function tellMove(): void {
    const played = untold;
    untold = null;
    const move = played && onMove && game.parseMove(played.move);
    if (played && move?.ok) {
      onMove?.({ move: move.value, seat: played.seat, view: snapshot.view });
    }
  }

  /** Every change takes this path: another tab's save, due timers, the change, saving, telling. */
  function change(apply: () => Result<null> = () => ok(null)): Result<null> {
    const before = current.match.revision;
    const wasLoaded = loadIfChanged();
    catchUp();
    const timerFired = current.match.revision !== before;
    const result = apply();
    if (result.ok || wasLoaded || timerFired) {
      save();
      publish();
    }
    return result;
  }

  function play(move: unknown, seat: Actor): Result<null> {
    if (isPaused()) {
      return refuse('paused');
    }
    const played = adopt(withMoves(game, current, [[current.match.now, seat, move]]));
    moveCounts = played.ok ? countMove(moveCounts, seat) : moveCounts;
    untold = played.ok && seat !== 'dealer' ? { move, seat } : null;
    return played;
  }

  function adopt(next: Result<Saved>): Result<null> {
    if (!next.ok) {
      return next;
    }
    setCurrent(next.value);
    worthSaving = true;
    return ok(null);
  }

  /** Goes to a position that play did not lead to, where a computer that failed may try again. */
  function jumpTo(next: Result<Saved>): Result<null> {
    const adopted = adopt(next);
    if (adopted.ok) {
      agents.update(null);
      stopwatch.set(current.match.now);
      trouble = null;
    }
    return adopted;
  }

  function awaitDeadline(): () => void {
    const due = isPaused() ? null : deadline(game, current.match);
    return due === null ? () => {} : clock.after(due - stopwatch.read(), () => change());
  }

  /** The match, while computers may move in it. */
  function runningMatch(): RunningMatch | null {
    const { match, players } = current;
    return agent && !isPaused() && trouble !== 'agent-failed'
      ? { game, agent, match, players, moveCounts }
      : null;
  }

  function playAnswer(answer: AgentAnswer): void {
    change(() => {
      if (answer.playIn(runningMatch(), play)?.ok === false) {
        trouble = 'agent-failed';
      }
      return ok(null);
    });
  }

  const request = (apply: () => Result<null>): Promise<Result<null>> =>
    Promise.resolve(isOpen ? change(apply) : refuse('session-closed'));

  const setPaused = (paused: boolean): Promise<Result<null>> =>
    request(() => {
      current = { ...current, paused };
      return ok(null);
    });

  return ok({
    getSnapshot: () => snapshot,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    matchTime: () => stopwatch.read(),
    config: () => current.match.config,
    result: () =>
      snapshot.outcome && matchResult(game, current.match, current.log && unpackLog(current.log)),
    send: (move, seat) =>
      request(() => {
        const waitingFor = game.waitingFor(current.match.state);
        const by = seat ?? defaultSeat(snapshot.seats, waitingFor);
        return by !== null && snapshot.seats.includes(by)
          ? play(move, by)
          : refuse('not-your-seat');
      }),
    pause: () => setPaused(true),
    resume: () => setPaused(false),
    skip: () =>
      request(() => {
        const due = deadline(game, current.match);
        if (due === null) {
          return refuse('nothing-to-skip');
        }
        stopwatch.set(due);
        catchUp();
        return ok(null);
      }),
    restart: (config, players, moves = []) =>
      request(() => {
        if (locked && moves.length > 0) {
          return refuse('locked');
        }
        const next = newMatch(
          (!locked && config) || current.match.config,
          (!locked && players) || current.players,
          entropy(),
        );
        const entries = moves.map(({ seat, move }): LogEntry => [0, seat, move]);
        return jumpTo(next.ok ? withMoves(game, next.value, entries) : next);
      }),
    undo: () => request(() => jumpTo(undone(game, current))),
    async history() {
      const viewer = snapshot.seats[0] ?? null;
      const past = await openHistory(game, current.match, current.log && unpackLog(current.log));
      return past.ok
        ? ok({ moves: past.value.moves, viewAt: async (step) => past.value.viewAt(step, viewer) })
        : past;
    },
    open(saving) {
      const key = saving && storageKey(saving.saveKey, options.config, saving.terms);
      slot = key ? new Slot(saving.storage, key, (json) => readSave(game, json)) : null;
      const resumed = loadIfChanged();
      if (!resumed && !isDealt) {
        const dealt = newMatch(options.config, current.players, entropy());
        setCurrent(dealt.ok ? dealt.value : current);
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
      if (loadIfChanged()) {
        publish();
      }
    },
  });
}
