import { createInstance, type i18n, type ResourceKey, type TFunction } from 'i18next';
import resourcesToBackend from 'i18next-resources-to-backend';
import { useEffect, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { usePresentation } from '../provider.tsx';
import { narrowestFirst, useLocale } from './locale.ts';
import { instanceWith } from './messages.ts';

/** Loaders by language, or by a path that ends in `<language>.json`, as `import.meta.glob` gives. */
export type FurtherLanguages = Record<string, () => Promise<unknown>>;

/** One namespace's own text. */
export interface Catalogues {
  namespace: string;
  bundled: Record<string, ResourceKey>;
  further: FurtherLanguages;
}

/** One place where text is looked for: one language of one i18next instance. */
export interface Translation {
  instance: i18n;
  language: string;
  t: TFunction;
  isHosts: boolean;
}

const WATCHING = { useSuspense: false, bindI18nStore: 'added removed' };

const languageOf = (path: string): string => path.replace(/^.*\/|\.json$/g, '');

export const languagesOf = ({ bundled, further }: Catalogues): string[] => [
  ...Object.keys(bundled),
  ...Object.keys(further).map(languageOf),
];

const instances = new WeakMap<Catalogues, i18n>();

/** Our text has instances of its own, so that the host's is only ever read. */
function instanceOf(catalogues: Catalogues): i18n {
  let instance = instances.get(catalogues);
  if (!instance) {
    const { namespace, bundled, further } = catalogues;
    const load = (language: string): unknown =>
      Object.entries(further).find(([path]) => languageOf(path) === language)?.[1]();
    instance = createInstance().use(resourcesToBackend(load));
    void instance.init({
      lng: 'en',
      fallbackLng: 'en',
      ns: [namespace],
      initAsync: false,
      partialBundledLanguages: true,
      resources: Object.fromEntries(
        Object.entries(bundled).map(([language, text]) => [language, { [namespace]: text }]),
      ),
    });
    instances.set(catalogues, instance);
  }
  return instance;
}

/**
 * Where to look for a namespace's text, best first: `fr-CA`, `fr`, `en`, and in each the host's
 * messages, its bundle, then ours. It loads what is missing, and renders again as bundles arrive.
 */
export function useTranslations(catalogues: Catalogues): Translation[] {
  const { namespace } = catalogues;
  const { host, locale } = useLocale();
  const { messages } = usePresentation();
  const given = messages && instanceWith(messages, namespace);
  const own = instanceOf(catalogues);
  const wanted = useMemo(() => [...new Set([locale, ...narrowestFirst(locale), 'en'])], [locale]);
  const lng = wanted.find((language) => languagesOf(catalogues).includes(language));
  const ours = useTranslation(namespace, { ...WATCHING, i18n: own, lng });
  const hosts = useTranslation(namespace, { ...WATCHING, i18n: host ?? own });

  // That asked the host's backend for the host's language. A game may be set to another.
  useEffect(() => {
    if (host?.isInitialized && !host.hasLoadedNamespace(namespace, { lng: locale })) {
      void host.reloadResources(host.services.languageUtils.toResolveHierarchy(locale), namespace);
    }
  }, [host, locale, namespace, hosts.ready]);

  return useMemo(() => {
    const sources = [
      given ? [{ instance: given, t: given.t, isHosts: true }] : [],
      host && hosts.ready ? [{ instance: host, t: hosts.t, isHosts: true }] : [],
      { instance: own, t: ours.ready ? ours.t : own.t, isHosts: false },
    ].flat();
    return wanted.flatMap((language) =>
      sources
        .filter(({ instance }) => instance.hasResourceBundle(language, namespace))
        .map((source) => ({ ...source, language })),
    );
  }, [wanted, namespace, given, host, hosts.ready, hosts.t, own, ours.ready, ours.t]);
}
