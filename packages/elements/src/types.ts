import type { LocalSession, MatchResult, MoveEvent, Outcome, Result } from '@parlour/core';
import type {
  EnemyInput,
  MagicCombatConfig,
  MagicCombatMove,
  MagicCombatView,
} from '@parlour/magic-combat';
import type { MemoryPairsConfig, MemoryPairsMove, MemoryPairsView } from '@parlour/memory-pairs';
import type { MemoryQuizConfig, MemoryQuizMove, MemoryQuizView } from '@parlour/memory-quiz';
import type { AbacusDrillConfig, AbacusDrillMove, AbacusDrillView } from '@parlour/abacus-drill';
import type { MinesweeperConfig, MinesweeperMove, MinesweeperView } from '@parlour/minesweeper';
import type { RithmomachiaConfig, RithmomachiaMove, RithmomachiaView } from '@parlour/rithmomachia';

export interface FinishDetail<View = unknown> {
  outcome: Outcome;
  view: View;
  result: MatchResult;
}

export interface ProgressDetail {
  /** The book's folder, as an absolute URL. */
  url: string;
  /** From 0. On the Contents tab it equals `chapters`. */
  chapter: number;
  chapters: number;
  /** The chapter's. */
  title: string;
  /** The block at the top of the view, from 0. */
  at: number;
  /** From 0 to 100. */
  percent: number;
}

interface ParlourElement extends HTMLElement {
  /** The language of the controls. Default: that of the page. */
  locale?: string;
  /** Resolves once the tag's code has loaded and its properties have taken effect. */
  readonly ready: Promise<void>;
}

interface ThemedElement extends ParlourElement {
  /** Default: `system`. */
  theme?: 'light' | 'dark' | 'system';
}

export interface GameElement<
  Config = unknown,
  Move = unknown,
  View = unknown,
  Given = Config,
> extends ThemedElement {
  /** Any of the game's settings. Each config has a save of its own. */
  config?: Partial<Given>;
  /** One for each seat. `computer` is a level from 1. */
  players?: readonly { name?: string; computer?: number | boolean | null }[];
  /** Play begins at once, and the settings and players cannot be changed. */
  locked?: boolean;
  /** Plays short cues. */
  sound?: boolean;
  /** Every match is dealt from this text, so two devices get the same one. */
  seed?: string;
  /** Default: the game's id. `null`, or an empty attribute, saves nothing. */
  saveKey?: string | null;
  /** In place of `localStorage`. Each method may return a promise. */
  storage?: {
    getItem(key: string): string | null | undefined | PromiseLike<string | null | undefined>;
    setItem(key: string, value: string): unknown;
    removeItem(key: string): unknown;
  };
  /** Switches off what a game offers beside play. */
  features?: Partial<Record<'hints' | 'undo' | 'records' | 'sharing' | 'guide', boolean>>;
  /** The site's own text, by language and key. */
  messages?: Record<string, Record<string, string | object>>;
  /** Called along with the `parlour-move` event. */
  onMove?: (event: MoveEvent<Move, View>) => void;
  /** Called along with the `parlour-finish` event. */
  onFinish?: (outcome: Outcome, view: View, result: MatchResult) => void;
  /** Shows the refresh button, in a game that has one. */
  onRefresh?: () => void;
  /** Gives a link that opens the game with these settings. The setup screen then offers it. */
  linkTo?: (config: Partial<Config>) => string;
  /** The match in play. It is `null` before `ready`, and while the game cannot start. */
  readonly session: LocalSession<Config, Move, View> | null;
  /** Stops the clock. */
  pause(): Promise<Result<null>>;
  /** Goes on after a pause. */
  resume(): Promise<Result<null>>;
  /** Begins another match with the same settings, without asking. */
  restart(): Promise<Result<null>>;
}

export type MinesweeperElement = GameElement<MinesweeperConfig, MinesweeperMove, MinesweeperView>;
export type MemoryPairsElement = GameElement<MemoryPairsConfig, MemoryPairsMove, MemoryPairsView>;
export type MemoryQuizElement = GameElement<MemoryQuizConfig, MemoryQuizMove, MemoryQuizView>;
export type AbacusDrillElement = GameElement<AbacusDrillConfig, AbacusDrillMove, AbacusDrillView>;
export type RithmomachiaElement = GameElement<
  RithmomachiaConfig,
  RithmomachiaMove,
  RithmomachiaView
>;

export interface MagicCombatElement extends GameElement<
  MagicCombatConfig,
  MagicCombatMove,
  MagicCombatView,
  Omit<MagicCombatConfig, 'enemy'> & { enemy: EnemyInput }
> {
  /** The address of a picture of the enemy. */
  picture?: string;
}

export interface AbacusElement extends ParlourElement {
  /** A whole number of up to 15 digits. It follows the beads. */
  value?: number;
  /** The number of rods. Default: `auto`. */
  columns?: number | 'auto';
  /** Default: the device's setting. */
  beadShape?: 'diamond' | 'circle' | 'square';
  /** Default: the device's setting. */
  colorScheme?: 'place-value' | 'monochrome' | 'heaven-earth' | 'alternating';
  /** Default: the device's setting. */
  hideInactiveBeads?: boolean;
  /** At 1, a rod is 45 px wide. */
  scaleFactor?: number;
  /** The beads can be moved. */
  interactive?: boolean;
  /** Writes each rod's digit below it. */
  showNumbers?: boolean;
  /** Writes on each bead that counts what it is worth. */
  showBeadValues?: boolean;
  /** Beads slide to a new value. Default: `true`. */
  animated?: boolean;
  /** Reading it is the task, so its accessible name describes the beads and not the number. */
  puzzle?: boolean;
  /** Called along with the `parlour-change` event. */
  onValueChange?: (value: number) => void;
}

interface ReadingElement extends ThemedElement {
  /** The folder that `parlour-books build` wrote for the book or the library. */
  url?: string;
  /** Nothing else is on the page, so it takes the window, the history and the keys. */
  ownsPage?: boolean;
  /** In place of `localStorage`, for bookmarks and games. Each method may return a promise. */
  storage?: GameElement['storage'];
  /** Called along with the `parlour-progress` event. */
  onProgress?: (progress: ProgressDetail) => void;
}

export interface BookElement extends ReadingElement {
  /** Shows a link back to the library. */
  libraryUrl?: string;
  /** What `book.json` and the first chapter hold, for a page that already has them. Trusted. */
  preloaded?: { book: unknown; firstChapter: string; chapter?: number };
  /** Shows the offline switch. The site's service worker does the keeping. */
  offline?: { state: 'none' | 'kept' | 'failed' | number; keep(): void; forget(): void };
}

export interface LibraryElement extends ReadingElement {
  /** What `manifest.json` holds, for a page that already has it. */
  preloaded?: unknown;
  /** The paths of the books to mark as kept offline. */
  kept?: readonly string[];
  /** By path, how a book's offline copy is going: from 0 to 1, and then how it ended. */
  saving?: Readonly<Record<string, number | 'kept' | 'failed'>>;
  /** Says that the page asked for does not exist. */
  isLost?: boolean;
  /** Says that the page asked for is not kept on this device, which is offline. */
  isOffline?: boolean;
}

declare global {
  interface HTMLElementTagNameMap {
    /** Minesweeper. */
    'parlour-minesweeper': MinesweeperElement;
    /** Pairs: turn cards two at a time, and find those that match. */
    'parlour-memory-pairs': MemoryPairsElement;
    /** Numbers flash by on an abacus, and the players recall them. */
    'parlour-memory-quiz': MemoryQuizElement;
    /** Teaches a child to read and set an abacus. */
    'parlour-abacus-drill': AbacusDrillElement;
    /** Rithmomachia, the medieval battle of numbers. */
    'parlour-rithmomachia': RithmomachiaElement;
    /** A duel of spells against one enemy. */
    'parlour-magic-combat': MagicCombatElement;
    /** A soroban, static or interactive. */
    'parlour-abacus': AbacusElement;
    /** One book of a built library. */
    'parlour-book': BookElement;
    /** A built library, whose books open in the same box. */
    'parlour-library': LibraryElement;
  }

  // Elements, the document and the window all hear these.
  interface GlobalEventHandlersEventMap {
    /** After each accepted move, the computer's too, but not the dealer's. */
    'parlour-move': CustomEvent<MoveEvent<unknown, unknown>>;
    /** Once as each match ends. */
    'parlour-finish': CustomEvent<FinishDetail>;
    /** The user has moved a bead. */
    'parlour-change': CustomEvent<{ value: number }>;
    /** Reading has moved a book's bookmark. */
    'parlour-progress': CustomEvent<ProgressDetail>;
  }
}
