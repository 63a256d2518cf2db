import type { i18n } from 'i18next';
import { useCallback, useContext, useSyncExternalStore } from 'react';
import { getI18n, I18nContext } from 'react-i18next';
import { usePresentation } from '../provider.tsx';

const HOST_EVENTS = ['initialized', 'languageChanged'];

/** `de_at` gives `de-AT` and `de`. A tag that is none gives nothing. */
export function narrowestFirst(tag: string): string[] {
  try {
    const { baseName, language } = new Intl.Locale(tag.replaceAll('_', '-'));
    return [baseName, language];
  } catch {
    return [];
  }
}

/** The site's own i18next instance, if it has one, and the language tag that is asked for. */
export function useLocale(): { host: i18n | undefined; locale: string } {
  const { locale, i18n: given } = usePresentation();
  const provided = useContext(I18nContext)?.i18n;
  const host: i18n | undefined = given ?? provided ?? getI18n();
  const subscribe = useCallback(
    (changed: () => void) => {
      HOST_EVENTS.forEach((event) => host?.on(event, changed));
      return () => HOST_EVENTS.forEach((event) => host?.off(event, changed));
    },
    [host],
  );
  // An instance has no store until its `init` is called.
  const started = (): i18n | undefined => (host?.store ? host : undefined);
  return {
    host: useSyncExternalStore(subscribe, started, started),
    locale: useSyncExternalStore(
      subscribe,
      () => locale ?? host?.language ?? document.documentElement.lang,
      () => locale ?? host?.language ?? 'en',
    ),
  };
}
