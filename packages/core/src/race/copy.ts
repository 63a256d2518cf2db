import type { Actor, Game } from '../game.ts';
import { advance, createMatch, deadline, playMove, type Match } from '../match.ts';
import { ok, type Result } from '../result.ts';
import { noteAnswers } from './answers.ts';
import type { Copy, Deal } from './state.ts';

/** Deals and plays the copies of one race. */
export class Copies<Config, State, Move, View> {
  constructor(
    private readonly game: Game<Config, State, Move, View>,
    private readonly deal: Deal<Config, Move>,
  ) {}

  /** A copy whose countdown begins now. */
  create(now: number): Copy<State, View> {
    const { config, seed, countdownMs } = this.deal;
    const beganAt = now + countdownMs;
    const match = createMatch(this.game, { config, seed, seats: 1, now: beganAt });
    if (!match.ok) {
      throw new Error(`Game "${this.game.id}" cannot be dealt for a race: ${match.reason}.`);
    }
    const { state, drawn } = match.value;
    const copy: Copy<State, View> = {
      ...{ state, drawn, deals: 0, beganAt, isOpen: false, waitingFor: [], dueAt: beganAt },
      ...{ points: 0, outOf: this.game.score?.(state, 0).outOf ?? 1, scoredAt: beganAt },
      ...{ answers: [], askedAt: beganAt, finish: null },
    };
    return countdownMs > 0 ? copy : this.open(copy, now);
  }

  play(copy: Copy<State, View>, move: Move, by: Actor, now: number): Result<Copy<State, View>> {
    const played = playMove(this.game, this.matchOf(copy, now), { move, seat: by });
    if (!played.ok) {
      return played;
    }
    const next = this.stepTo(copy, played.value);
    return ok(this.catchUp(by === 'dealer' ? { ...next, deals: next.deals + 1 } : next, now));
  }

  /** Ends the copy's countdown, or fires its timer. */
  expire(copy: Copy<State, View>, now: number): Copy<State, View> {
    return copy.isOpen
      ? this.catchUp(this.stepTo(copy, advance(this.game, this.matchOf(copy, now), now)), now)
      : this.open(copy, now);
  }

  /** Gives a copy that waits for the dealer what the dealer gave the others. */
  catchUp(copy: Copy<State, View>, now: number): Copy<State, View> {
    const move = this.deal.dealt[copy.deals];
    const isWanted = move !== undefined && copy.waitingFor.includes('dealer');
    const played = isWanted ? this.play(copy, move, 'dealer', now) : null;
    return played?.ok ? played.value : copy;
  }

  private open(closed: Copy<State, View>, now: number): Copy<State, View> {
    const opened = this.stepTo({ ...closed, isOpen: true }, this.matchOf(closed, now));
    const copy = this.catchUp(opened, now);
    const opening = this.game.racing?.opening?.(copy.state);
    const played = opening === undefined ? null : this.play(copy, opening, 0, now);
    return played?.ok ? played.value : copy;
  }

  private matchOf({ state, drawn, beganAt }: Copy<State, View>, now: number): Match<Config, State> {
    const { id, version } = this.game;
    const { config, seed } = this.deal;
    return {
      game: id,
      version,
      config,
      seats: 1,
      seed,
      drawn,
      began: beganAt,
      now,
      revision: 0,
      state,
    };
  }

  private stepTo(copy: Copy<State, View>, match: Match<Config, State>): Copy<State, View> {
    const { game } = this;
    const { state, drawn, now } = match;
    const outcome = game.outcome(state);
    const won = outcome?.winners.includes(0) ?? false;
    const { points, outOf } = game.score?.(state, 0) ?? { points: Number(won), outOf: 1 };
    return {
      ...copy,
      ...(state !== copy.state && noteAnswers(game, copy, [copy.state, state], now)),
      ...{ state, drawn, points, outOf },
      waitingFor: outcome ? [] : game.waitingFor(state),
      dueAt: deadline(game, match),
      scoredAt: outcome || points !== copy.points ? now : copy.scoredAt,
      finish: outcome && { won, lastView: game.view(copy.state, 0) },
    };
  }
}
