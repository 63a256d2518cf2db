import { useRef, type ReactElement } from 'react';
import { useBeforePaint } from '../browser.ts';

const sheets = new Map<string, CSSStyleSheet>();

function sheetOf(css: string): CSSStyleSheet {
  const known = sheets.get(css);
  const sheet = known ?? new CSSStyleSheet();
  if (!known) {
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  return sheet;
}

/**
 * Styles that arrive with a lazily loaded screen, so that a first load does not pay for them. They
 * are adopted, since a host's Content Security Policy may forbid a `<style>` element.
 *
 * @deprecated Keep styles in a `.css` file.
 */
export function LateStyles({ css }: { css: string }): ReactElement {
  const anchor = useRef<HTMLTemplateElement>(null);
  useBeforePaint(() => {
    // A test's simulated DOM may have none.
    const adopted = (anchor.current?.getRootNode() as Document | undefined)?.adoptedStyleSheets;
    if (adopted && !adopted.includes(sheetOf(css))) {
      adopted.push(sheetOf(css));
    }
  }, [css]);
  return <template ref={anchor} />;
}
