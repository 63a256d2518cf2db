import { ok } from '@parlour/core';
import { agentRequest } from '@parlour/core/host';
import type { Context } from './context.ts';
import { playerOf } from './frames.ts';
import type { Edit, Entry } from './ledger.ts';
import { HOST_GRACE_MS } from './presence.ts';
import type { RoomRecord } from './record.ts';
import { newSeed } from './secrets.ts';
import { play, playing, withTrouble } from './table.ts';

/** Later than this, `setTimeout` would fire at once. */
const LONGEST_WAIT_MS = 2 ** 31 - 1;

export const NOTHING: Edit = () => ok(null);

/** Names a turn, so that a computer's answer to an earlier one is dropped. */
const turnOf = ({ round, table }: RoomRecord): string =>
  `${round} ${table?.match.revision} ${table?.runningSince === null} ${table?.seats.map(({ computer }) => computer)}`;

/**
 * Wakes a room for its deadline, its absent host and its computer players. Every process with a
 * member in the room does so, and the compare-and-swap lets one of them win.
 */
export class Alarms {
  private wakeUp: NodeJS.Timeout | undefined;
  private thinking: { turn: string; timeout: NodeJS.Timeout; giveUp?: () => void } | null = null;

  constructor(
    private readonly context: Context,
    private readonly edit: (edit: Edit) => Promise<unknown>,
  ) {}

  /** `leastMs` keeps a failing store from being asked again at once. */
  set({ room, position }: Entry, leastMs: number): void {
    const { table, hostAwaySince } = room;
    const isRunning = table !== null && table.runningSince !== null;
    const at = Math.min(
      isRunning && position.dueAt !== null
        ? (table.runningSince ?? 0) + position.dueAt - table.match.now
        : Infinity,
      (hostAwaySince ?? Infinity) + HOST_GRACE_MS,
    );
    clearTimeout(this.wakeUp);
    if (at < Infinity) {
      const wait = Math.min(Math.max(at - Date.now(), leastMs), LONGEST_WAIT_MS);
      this.wakeUp = setTimeout(() => void this.edit(NOTHING), wait);
    }
    const isComputersTurn =
      isRunning &&
      position.waitingFor.some((actor) => actor === 'dealer' || table.seats[actor]?.computer);
    const turn = isComputersTurn ? turnOf(room) : null;
    if (turn !== (this.thinking?.turn ?? null)) {
      this.stopThinking();
      const pauseMs = this.context.games.get(table?.match.game ?? '')?.agent?.pauseMs ?? 0;
      this.thinking =
        turn === null
          ? null
          : {
              turn,
              timeout: setTimeout(() => void this.think(room, turn), Math.max(pauseMs, leastMs)),
            };
    }
  }

  clear(): void {
    clearTimeout(this.wakeUp);
    this.stopThinking();
  }

  private stopThinking(): void {
    clearTimeout(this.thinking?.timeout);
    this.thinking?.giveUp?.();
    this.thinking = null;
  }

  private async think(asked: RoomRecord, turn: string): Promise<void> {
    const { games, log } = this.context;
    const current = playing(asked, games);
    const fail: Edit = (room) => ok({ room: withTrouble(room, 'agent-failed') });
    const { thinking } = this;
    const unwanted = new Promise<void>((giveUp) => Object.assign(thinking ?? {}, { giveUp }));
    let answer = fail;
    try {
      const { game, table, agent } = current.ok ? current.value : {};
      const request =
        game &&
        table &&
        agentRequest(
          game,
          table.match.state,
          table.seats.map((each) => playerOf(asked, each)),
        );
      if (request && agent) {
        const move = await agent.choose({ ...request, seed: newSeed() }, unwanted);
        answer = (room) => {
          const played = play(room, games, move, request.actor);
          return played.ok ? played : fail(room);
        };
      }
    } catch (err) {
      if (this.thinking === thinking) {
        log.error({ err, room: asked.code }, 'A computer player threw');
      }
    }
    if (this.thinking === thinking) {
      // Forgotten first, so that the turn is asked again if this commit fails.
      this.thinking = null;
      await this.edit((room) => (turnOf(room) === turn ? answer(room) : ok(null)));
    }
  }
}
