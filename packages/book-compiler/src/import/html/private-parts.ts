// Comments and tracked deletions, as Google Docs, Word, LibreOffice and pandoc write them.
import type { Private } from '../account.ts';
import { attribute, isElement, type Element } from '../tree.ts';
import { bodyOf } from './notes.ts';
import type { PageParts } from './page-parts.ts';
import { idOf } from './page.ts';

const COMMENT = /(^|\s)(msocomtxt|MsoCommentText|comment-start)(\s|$)/i;
const COMMENT_MARKER =
  /(^|\s)(msocomanchor|msocomoff|MsoCommentReference|comment-indicator)(\s|$)/i;
const DELETION = /(^|\s)(msoDel|deletion)(\s|$)/i;

function kindOf(element: Element): Private | 'marker' | null {
  const { tagName, attrs } = element;
  if (tagName === 'comment') {
    return 'comment';
  }
  if (attrs.length === 0) {
    return null;
  }
  const classes = attribute(element, 'class') ?? '';
  const isTracked = attrs.some(({ name }) => name === 'cite' || name === 'datetime');
  if (tagName === 'del' ? isTracked : tagName === 'span' && DELETION.test(classes)) {
    return 'tracked deletion';
  }
  if (
    COMMENT.test(classes) ||
    /mso-element:\s*comment\s*(;|$)/.test(attribute(element, 'style') ?? '')
  ) {
    return 'comment';
  }
  const isMarker =
    COMMENT_MARKER.test(classes) ||
    /^#(cmnt|_msocom_)\d+$/.test(attribute(element, 'href') ?? '') ||
    /^cmnt_ref\d+$/.test(idOf(element) ?? '');
  return isMarker ? 'marker' : null;
}

const opensGoogleComment = (element: Element): boolean =>
  element.tagName === 'a' &&
  (/^cmnt\d+$/.test(idOf(element) ?? '') ||
    /^#cmnt_ref\d+$/.test(attribute(element, 'href') ?? ''));

export function skipPrivateParts(within: Element, parts: PageParts): void {
  for (const element of within.childNodes.filter(isElement)) {
    const isGoogles = opensGoogleComment(element);
    const kind = isGoogles ? 'comment' : kindOf(element);
    if (!kind) {
      skipPrivateParts(element, parts);
      continue;
    }
    parts.skipped.add(isGoogles ? bodyOf(element) : element);
    if (kind !== 'marker') {
      parts.account.withhold(kind);
    }
  }
}
