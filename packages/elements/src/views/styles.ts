const sheets = new Map<string, CSSStyleSheet>();

/** `@font-face` and `@property` have no effect inside a shadow root, so the page is given them. */
function declareInPage({ cssRules }: CSSStyleSheet): void {
  const rules = [...cssRules]
    .map(({ cssText }) => cssText)
    .filter((rule) => /^@(font-face|property)/.test(rule));
  if (rules.length > 0) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(rules.join(''));
    document.adoptedStyleSheets.push(sheet);
  }
}

/** Styles a shadow root. Tags of one kind share the parsed sheet. */
export function adopt(root: ShadowRoot, css: string): void {
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
    declareInPage(sheet);
  }
  if (!root.adoptedStyleSheets.includes(sheet)) {
    root.adoptedStyleSheets.push(sheet);
  }
}

export const adoptLater =
  (root: ShadowRoot, load: () => Promise<{ default: string }>) => async (): Promise<void> =>
    adopt(root, (await load()).default);
