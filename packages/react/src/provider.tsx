import type { i18n } from 'i18next';
import {
  createContext,
  useContext,
  useEffect,
  useMemo,
  type ReactElement,
  type ReactNode,
} from 'react';
import { followHistory } from './dialog/back-stack.ts';
import { useSameJson } from './host/use-same-json.ts';
import type { Messages } from './language/messages.ts';

export type Theme = 'light' | 'dark' | 'system';

export interface Presentation {
  /** A language tag such as `en` or `de-AT`. Default: the host's i18next language, else the page's. */
  locale?: string;
  /** Default: `system`. */
  theme?: Theme;
  /** The host's own i18next instance, where no `<I18nextProvider>` gives it. Its bundles override ours, and may add languages. */
  i18n?: i18n;
  /** Text by language and key, for a site without i18next. It comes before any other. */
  messages?: Messages;
  /** The page is the game's own, so the browser's Back may close a dialog or the options. */
  ownsHistory?: boolean;
  /** Plays short cues. Default: off. */
  sound?: boolean;
  /** Reloads the page. With it, a screen that fails to load offers to. */
  onReload?: () => unknown;
}

const PresentationContext = createContext<Presentation>({});

export const usePresentation = (): Presentation => useContext(PresentationContext);

/** Sets the language and theme of every game inside it. No game needs one. */
export function ParlourProvider({
  locale,
  theme,
  i18n,
  messages: given,
  ownsHistory,
  sound,
  onReload,
  children,
}: Presentation & { children?: ReactNode }): ReactElement {
  const outer = usePresentation();
  const messages = useSameJson(given);
  const value = useMemo(
    () => ({
      locale: locale ?? outer.locale,
      theme: theme ?? outer.theme,
      i18n: i18n ?? outer.i18n,
      messages: messages ?? outer.messages,
      ownsHistory: ownsHistory ?? outer.ownsHistory,
      sound: sound ?? outer.sound,
      onReload: onReload ?? outer.onReload,
    }),
    [locale, theme, i18n, messages, ownsHistory, sound, onReload, outer],
  );
  useEffect(() => (ownsHistory ? followHistory() : undefined), [ownsHistory]);
  return <PresentationContext.Provider value={value}>{children}</PresentationContext.Provider>;
}
