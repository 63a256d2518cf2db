import type { Edition } from '../loading/edition.ts';
import type { LazyStyles } from '../loading/styles.ts';

/** A game where the author wrote `[[game: …]]`. */
export interface EmbedProps {
  id: string;
  name: string;
  /** JSON. */
  config: string;
  saveKey: string;
  edition: Edition;
  lazyStyles?: LazyStyles;
  onWin?(): void;
  onLose?(): void;
}
