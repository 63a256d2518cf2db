import type { i18n } from 'i18next';
import { createContext, useContext, useMemo, type ReactElement, type ReactNode } from 'react';

export type Theme = 'light' | 'dark' | 'system';

export interface Presentation {
  /** A language tag such as `en` or `de-AT`. Default: the host's i18next language, else the page's. */
  locale?: string;
  /** Default: `system`. */
  theme?: Theme;
  /** The host's own i18next instance, where no `<I18nextProvider>` gives it. Its bundles override ours, and may add languages. */
  i18n?: i18n;
}

const PresentationContext = createContext<Presentation>({});

export const usePresentation = (): Presentation => useContext(PresentationContext);

/** Sets the language and theme of every game inside it. No game needs one. */
export function ParlourProvider({
  locale,
  theme,
  i18n,
  children,
}: Presentation & { children?: ReactNode }): ReactElement {
  const outer = usePresentation();
  const value = useMemo(
    () => ({
      locale: locale ?? outer.locale,
      theme: theme ?? outer.theme,
      i18n: i18n ?? outer.i18n,
    }),
    [locale, theme, i18n, outer],
  );
  return <PresentationContext.Provider value={value}>{children}</PresentationContext.Provider>;
}
