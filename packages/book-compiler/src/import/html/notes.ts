// Footnotes and endnotes, as Google Docs, Word, LibreOffice, pandoc and EPUBs mark them.
import { anchorAt, locate } from '../join.ts';
import {
  attribute,
  childrenOf,
  classesOf,
  findAll,
  isElement,
  named,
  parentOf,
  textIn,
  type Element,
  type Node,
} from '../tree.ts';
import { isBlock } from './look.ts';
import type { PageParts } from './page-parts.ts';
import { idOf, meaningOf, type Page } from './page.ts';

/** The ids that word processors give the anchor with which a note opens. */
const NOTE_ANCHOR = /^(ftnt\d+|_ftn\d+|_edn\d+|sd(foot|end)note\d+sym)$/;
const NUMBER = /^[[(]?(\d{1,4}|[*†‡§]+)[\]).]*$/;

const isHeading = ({ tagName }: Element): boolean => /^h[1-6]$/.test(tagName);

/** The `div` that an anchor opens or, if it has none of its own, its paragraph. */
export function bodyOf(anchor: Element): Element {
  let paragraph = anchor;
  for (let up = parentOf(anchor); up && up.tagName !== 'body'; up = parentOf(up)) {
    if (up.tagName === 'div') {
      return childrenOf(up)[0] === paragraph || findAll(up, isHeading).length === 0
        ? up
        : paragraph;
    }
    paragraph = up;
  }
  return paragraph;
}

const blockRound = (element: Element): Element =>
  isBlock(element) || parentOf(element)?.tagName === 'body' || !parentOf(element)
    ? element
    : blockRound(parentOf(element) as Element);

const saysItCites = (link: Element): boolean =>
  /noteref/.test(meaningOf(link)) || classesOf(link).some((name) => /^footnote-?ref$/i.test(name));

/** An older EPUB has only a raised or bracketed number, whose note links back to it. */
const looksLikeMarker = (link: Element): boolean =>
  NUMBER.test(textIn(link).trim()) &&
  (/[[*†‡]/.test(textIn(link)) ||
    parentOf(link)?.tagName === 'sup' ||
    named(link, 'sup').length > 0);

/** Skips the rule and the wrappers round a list of notes, and a heading that has nothing else. */
function skipFrames(notes: Iterable<Element>, parts: PageParts): void {
  const isOverNotes = (node: Node, _: number, all: Node[]): boolean =>
    all.length === 1 &&
    isElement(node) &&
    isHeading(node) &&
    !named(node, 'a').some((link) => parts.markers.has(link));
  const frames = new Set([...notes].flatMap((note) => parentOf(note) ?? []));
  for (const frame of frames) {
    const rest = frame.childNodes.filter(parts.hasContent);
    const outer = parentOf(frame);
    if (outer && rest.every(isOverNotes)) {
      rest.forEach((node) => parts.leaveOut('the heading over the notes', node));
      frame.childNodes.forEach((node) => parts.skipped.add(node));
      if (/^(ol|ul)$/.test(frame.tagName)) {
        frames.add(outer);
      }
    }
  }
}

/** Finds the notes of pages that may cite one another's. */
export function findNotes(pages: Page[], parts: PageParts): void {
  const targets = new Map<string, Element>();
  const links: { link: Element; target: string }[] = [];
  const found = new Set<Node>();
  const addNote = (id: string, note: Element): void => {
    parts.notes.set(id, note);
    found.add(note);
  };
  function survey(page: Page, within: Element): void {
    for (const element of childrenOf(within).filter((each) => !parts.skipped.has(each))) {
      const id = idOf(element) ?? '';
      const here = anchorAt(page.name, id);
      if (id && !targets.has(here)) {
        targets.set(here, element);
        if (NOTE_ANCHOR.test(id)) {
          addNote(here, bodyOf(element));
          parts.skipped.add(element);
        } else if (attribute(element, 'role') === 'doc-footnote') {
          addNote(here, element);
        }
      }
      const href = element.tagName === 'a' && attribute(element, 'href');
      if (href && href.includes('#')) {
        links.push({ link: element, target: anchorAt(...locate(page.name, href)) });
      }
      survey(page, element);
    }
  }
  pages.forEach((page) => survey(page, page.body));

  const leadsTo = new Map(links.map(({ link, target }) => [link, targets.get(target)]));
  for (const { link, target } of links) {
    const spot = targets.get(target);
    const note = parts.notes.get(target) ?? (spot && blockRound(spot));
    const isSaid = parts.notes.has(target) || saysItCites(link) || /#ftnt\d+$/.test(target);
    if (parts.skipped.has(link) || !(isSaid || looksLikeMarker(link))) {
      continue;
    }
    const backLinks = named(note, 'a').filter((back) => {
      const start = leadsTo.get(back);
      return start === link || start === parentOf(link) || /backlink/.test(meaningOf(back));
    });
    if (isSaid || (note && !isHeading(note) && backLinks.length > 0)) {
      parts.markers.set(link, target);
      // A way back that is made of the note's own words stays.
      backLinks
        .filter((back) => !/\p{L}{2}/u.test(textIn(back)))
        .forEach((back) => parts.skipped.add(back));
      if (note) {
        addNote(target, note);
      }
    }
  }
  found.forEach((note) => parts.skipped.add(note));
  skipFrames(parts.notes.values(), parts);
}
