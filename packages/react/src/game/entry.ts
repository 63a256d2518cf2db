import type { Agent, Game, Player, Result, Seat, Session } from '@parlour/core';
import type { ComponentType, SVGProps } from 'react';
import type { PlayerOption } from '../host/props.ts';
import type { ManifestText, Translate } from '../language/define-text.ts';
import type { FurtherLanguages } from '../language/translations.ts';

export interface PlayProps<Config, Move, View> {
  session: Session<Config, Move, View>;
  /** Opens the setup screen. Absent where this device may not change the settings. */
  onSetup?: () => void;
  /** In a side game, starts a match in the player's own game, asking first if one is unfinished. */
  onStartOwn?: (config: Config) => void;
  onRefresh?: () => void;
  /** A link that opens the game with these settings, where the host has such links. */
  linkTo?: (config: Partial<Config>) => string;
  /** The site has fixed the settings and players, so a new match always has the same ones. */
  locked?: boolean;
}

export interface SetupProps<Config, View = unknown> {
  config: Config;
  onConfigChange: (config: Config) => void;
  players: Player[];
  /** Absent where the players are chosen elsewhere. */
  onPlayersChange?: (players: Player[]) => void;
  onStart: () => void;
  /** Starts a match with other settings, after these moves. Absent in a room. */
  onStartFrom?: (
    config: Config,
    moves: readonly { seat: Seat; move: unknown }[],
  ) => Promise<Result<null>>;
  /**
   * Plays a side game, such as a daily one, and keeps the player's own. Each name has a save, whose
   * match is resumed if it is unfinished and has this config. Absent in a room.
   */
  onPlayBeside?: (name: string, config: Config) => void;
  /** The match that Back leads to is a link's or a side game, which other settings do not replace. */
  isSideGame?: boolean;
  /** Discards the changes. Absent when there is no match to go back to. */
  onBack?: () => void;
  /** Whether starting would abandon a match. */
  unfinished?: boolean;
  /** A link that opens the game with these settings, where the host has such links. */
  linkTo?: (config: Partial<Config>) => string;
  /** The match that Back leads to. */
  view?: View;
}

export interface DailyProps<Config> {
  /** Plays the challenge as the side game `daily`. One that is under way with this config is resumed. */
  onReady: (config: Config) => void;
}

/** A game with its screens. */
export interface GameParts<Config = unknown, Move = unknown, View = unknown> {
  game: Game<Config, unknown, Move, View>;
  Setup: ComponentType<SetupProps<Config, View>>;
  Play: ComponentType<PlayProps<Config, Move, View>>;
  /** A few words on a link's game or a side game, for the bar above it. */
  SideName?: ComponentType<{ config: Config }>;
  /** Shows while it works out today's challenge, for a lobby that leads straight to that. */
  Daily?: ComponentType<DailyProps<Config>>;
  agent?: Agent<Move>;
  /** Who is seated until the player chooses, unless a site or a link has set the game up. */
  firstPlayers?: readonly PlayerOption[];
  /** Opens on a match rather than on the setup screen. */
  startsAtOnce?: boolean;
  /** The game's text, to explain its refusals. */
  useText(): Pick<Translate<never>, 'reason'>;
}

/** What a lobby shows of a game without loading it. */
export interface Manifest {
  /** By language. */
  text: { en: ManifestText; de: ManifestText; [language: string]: ManifestText | undefined };
  /** Where more of it is found, under the key `manifest`: in the host's bundles, then in these. */
  translations?: { namespace: string; further?: FurtherLanguages };
  /** A square SVG that fills its box. Touch icons are made from it. */
  Icon: ComponentType<SVGProps<SVGSVGElement>>;
  /** A 16:10 SVG, loaded lazily. */
  Illustration: ComponentType<SVGProps<SVGSVGElement>> & { preload?(): Promise<void> };
  players: { min: number; max: number };
  /** It has a challenge for each day: a `Daily` among its parts, and `useDailyDays` in its screens. */
  hasDaily?: boolean;
  difficulty: 'beginner' | 'intermediate' | 'advanced';
  /** CSS colours: `accent` for the tile's edge, and what lies behind the game in each theme. */
  colours: { accent: string; light: string; dark: string };
}

/** A game as a list of games holds it. It weighs little until it is loaded. */
export interface GameEntry {
  id: string;
  manifest: Manifest;
  load(): Promise<GameParts>;
}

/** Checks that the parts agree with each other, then forgets their types so that games can mix. */
export function defineEntry<Config, Move, View>(entry: {
  id: string;
  manifest: Manifest;
  load(): Promise<GameParts<Config, Move, View>>;
}): GameEntry {
  return entry as unknown as GameEntry;
}

/** The entry, with its stylesheet loaded beside its screens: `() => import('….css')`. */
export const withStyles = (entry: GameEntry, styles: () => Promise<unknown>): GameEntry => ({
  ...entry,
  load: async () => (await Promise.all([entry.load(), styles()]))[0],
});
