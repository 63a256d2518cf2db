// What a page holds beside its story, and what therefore is not read where it stands.
import type { Account } from '../account.ts';
import { isElement, textIn, type Element, type Node } from '../tree.ts';
import { isBlock } from './look.ts';

export class PageParts {
  /** Nodes that are no part of the text where they stand. */
  readonly skipped: Set<Node> = new Set();
  /** Each note's element, by its id. */
  readonly notes: Map<string, Element> = new Map();
  /** The id of the note that each marker cites. */
  readonly markers: Map<Node, string> = new Map();

  constructor(readonly account: Account) {}

  /** All the text in a node but for its skipped parts. This is what the book must account for. */
  textOf = (node: Node): string => {
    if (!isElement(node)) {
      return textIn(node);
    }
    const text = node.childNodes
      .map((child) =>
        this.skipped.has(child) || this.markers.has(child) ? '' : this.textOf(child),
      )
      .join('');
    return isBlock(node) || node.tagName === 'br' ? ` ${text} ` : text;
  };

  /** Skips a node, with a line in the report. */
  leaveOut(what: string, node: Node): void {
    const text = this.textOf(node);
    this.account.hold(text);
    this.account.leaveOut(what, text);
    this.skipped.add(node);
  }

  hasContent = (node: Node): boolean =>
    !this.skipped.has(node) &&
    (isElement(node)
      ? /^(img|image|audio|video)$/.test(node.tagName) || node.childNodes.some(this.hasContent)
      : textIn(node).trim() !== '');
}
