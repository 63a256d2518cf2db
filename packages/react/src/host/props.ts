import type { LocalSession, MatchResult, MoveEvent, Outcome, Result } from '@parlour/core';
import type { ComponentType, CSSProperties, Ref } from 'react';
import type { Messages } from '../language/messages.ts';
import type { Theme } from '../provider.tsx';
import type { GameStorage } from '../storage/game-storage.ts';
import type { Features } from './features.ts';
import type { ResultsProps } from './replaceable.tsx';

/** Who a site puts in a seat. */
export interface PlayerOption {
  /** At most 50 characters. Without one, the player is numbered. */
  name?: string;
  /** A computer player's level, from 1. `true` is level 1. */
  computer?: number | boolean | null;
}

/** What a game's `ref` holds. Its methods wait until the game has opened its save. */
export interface GameHandle<Config = unknown, Move = unknown, View = unknown> {
  session: LocalSession<Config, Move, View>;
  pause(): Promise<Result<null>>;
  resume(): Promise<Result<null>>;
  /** Begins another match with the same settings, without asking. */
  restart(): Promise<Result<null>>;
}

/** The terms on which a site runs a game, whoever draws it. */
export interface GameOptions<Config, View, Move = unknown> {
  /** Any of the game's settings. Each config has a save of its own. */
  config?: Partial<Config>;
  /** One for each seat. Each set of players has a save of its own. */
  players?: readonly PlayerOption[];
  /** Play begins at once, the settings and players cannot be changed, and a finished match is not reopened. */
  locked?: boolean;
  /** Every match is dealt from this text, so two devices get the same one. It has a save of its own. */
  seed?: string;
  /** Default: the game's id. `null` saves nothing. */
  saveKey?: string | null;
  /** In place of `localStorage`. Another object takes effect with another `saveKey` or React `key`. */
  storage?: GameStorage;
  /** Called after each accepted move, the computer's too, but not the dealer's. */
  onMove?: (event: MoveEvent<Move, View>) => void;
  /** Called once as each match ends. A finished match that is merely reopened does not count. */
  onFinish?: (outcome: Outcome, view: View, result: MatchResult) => void;
}

/** What every game's component takes. */
export interface GameProps<Config, View, Move = unknown> extends GameOptions<Config, View, Move> {
  locale?: string;
  theme?: Theme;
  /** Plays short cues. Default: off. */
  sound?: boolean;
  /** Switches off `hints`, `undo`, `records`, `sharing` or `guide`, in a game that has them. */
  features?: Features;
  /** Text by language and key, for a site without i18next. */
  messages?: Messages;
  /** Replaces single parts. One that throws gives way to the game's own. */
  components?: { Results?: ComponentType<ResultsProps<Config, Move, View>> };
  /** Added to the root element. */
  className?: string;
  /** Of the root element. It may set `--parlour-*` variables. */
  style?: CSSProperties | (CSSProperties & Record<`--${string}`, string | number>);
  ref?: Ref<GameHandle<Config, Move, View>>;
  /** Shows the refresh button, in a game that has one. */
  onRefresh?: () => void;
  /** Gives a link that opens the game with these settings. The setup screen then offers it. */
  linkTo?: (config: Partial<Config>) => string;
}
