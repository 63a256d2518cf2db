// Takes out of a document all that its author does not show, before anything reads it.
import type { Account } from '../account.ts';
import { isElement, named, textIn, type Element, type Node } from '../tree.ts';
import { child } from '../xml.ts';
import { isOn, valueOf, type Styles } from './styles.ts';

const isDeleted = ({ tagName }: Element): boolean => tagName === 'del' || tagName === 'moveFrom';

const isMarkedDeleted = (properties: Element | undefined): boolean =>
  ['del', 'moveFrom', 'cellDel'].some((name) => child(properties, name));

/** Whether a paragraph's end was deleted, so that it runs on into the next. */
export const runsOn = (paragraph: Element): boolean =>
  isMarkedDeleted(child(child(paragraph, 'pPr'), 'rPr'));

/** Word writes a text box twice. The newer form has more, and the older one has an emoji's letter. */
function oneAlternative(element: Element): Node[] {
  const choice = child(element, 'Choice');
  const chosen = named(choice, 'drawing').length > 0 ? choice : child(element, 'Fallback');
  return (chosen ?? choice)?.childNodes ?? [];
}

/** Accepts tracked changes and removes hidden text, and counts both. */
export function acceptChanges(root: Element, styles: Styles, account: Account): void {
  function visit(parent: Element, isInHidden: boolean): void {
    parent.childNodes = parent.childNodes
      .flatMap((node) =>
        node.nodeName === 'AlternateContent' ? oneAlternative(node as Element) : node,
      )
      .filter((node) => !isElement(node) || /Pr$/.test(node.tagName) || keeps(node, isInHidden));
  }
  function keeps(element: Element, isInHidden: boolean): boolean {
    const { tagName } = element;
    const properties = child(element, `${tagName}Pr`);
    if (isDeleted(element) || (/^(tr|tc|r)$/.test(tagName) && isMarkedDeleted(properties))) {
      account.withhold('tracked deletion');
      return false;
    }
    const style = styles.of(valueOf(child(properties, `${tagName}Style`)));
    const vanish = (tagName === 'r' && child(properties, 'vanish')) || style.run.get('vanish');
    const isHidden = vanish ? isOn(vanish) : isInHidden;
    // A field's marks must stay in pairs.
    if (tagName === 'r' && isHidden && !child(element, 'fldChar')) {
      if (textIn(element).trim()) {
        account.withhold('hidden passage');
      }
      return false;
    }
    visit(element, isHidden);
    return true;
  }
  visit(root, false);
}

/** All of an element's text, found with no knowledge of how it is arranged. */
export function textOfPart(element: Element): string {
  if (element.tagName === 't') {
    return textIn(element);
  }
  const text = element.childNodes.map((node) => (isElement(node) ? textOfPart(node) : '')).join('');
  return /^(p|br|cr|tab|noBreakHyphen)$/.test(element.tagName) ? ` ${text} ` : text;
}
