import { elementClass } from './element.ts';
import { TAGS, type TagName } from './tags.ts';
import type { CreateView } from './view.ts';

export type {
  AbacusElement,
  BookElement,
  FinishDetail,
  GameElement,
  LibraryElement,
  MagicCombatElement,
  MemoryPairsElement,
  MemoryQuizElement,
  AbacusDrillElement,
  MinesweeperElement,
  RithmomachiaElement,
  ProgressDetail,
} from './types.ts';

const VIEWS: Record<TagName, () => Promise<{ createView: CreateView }>> = {
  'parlour-minesweeper': () => import('./views/minesweeper.ts'),
  'parlour-memory-pairs': () => import('./views/memory-pairs.ts'),
  'parlour-memory-quiz': () => import('./views/memory-quiz.ts'),
  'parlour-abacus-drill': () => import('./views/abacus-drill.ts'),
  'parlour-rithmomachia': () => import('./views/rithmomachia.ts'),
  'parlour-magic-combat': () => import('./views/magic-combat.ts'),
  'parlour-abacus': () => import('./views/abacus.tsx'),
  'parlour-book': () => import('./views/book.ts'),
  'parlour-library': () => import('./views/library.ts'),
};

for (const name of Object.keys(TAGS) as TagName[]) {
  // A server that renders the page has no registry, and a page may hold this script twice.
  if (typeof customElements !== 'undefined' && !customElements.get(name)) {
    customElements.define(name, elementClass(TAGS[name], VIEWS[name]));
  }
}
