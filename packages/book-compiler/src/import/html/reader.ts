import type { Block } from '../../model.ts';
import type { Node } from '../tree.ts';
import type { Cascade } from './cascade.ts';
import type { Look } from './look.ts';
import type { PageParts } from './page-parts.ts';

/** What is known while one page is read. */
export interface Reader {
  cascade: Cascade;
  parts: PageParts;
  warn(text: string): void;
  /** The last number given in each list, by depth. */
  counters: Map<string, number[]>;
  isExport: boolean;
  /** Between the marks that Google Docs sets round a block of code. */
  isInCode?: boolean;
  /** Leaves paragraphs as they are, blank ones too. */
  isPoem?: boolean;
}

/** Reads what a list or a table holds. `listDepth` is that of a list which opens there. */
export type ReadInner = (nodes: Node[], look: Look, listDepth?: number) => Block[];
