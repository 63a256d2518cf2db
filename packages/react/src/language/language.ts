import { usePresentation } from '../provider.tsx';
import { shared } from './catalogues.ts';
import { narrowestFirst, useLocale } from './locale.ts';
import { languagesOf, useTranslations } from './translations.ts';

/** The language that text is shown in. */
export function useLanguage(): string {
  const [{ language = 'en', isHosts = false } = {}] = useTranslations(shared);
  return isHosts ? (narrowestFirst(language).at(-1) ?? 'en') : language;
}

export interface Language {
  code: string;
  /** In the language itself: "Deutsch". */
  name: string;
}

function describe(code: string): Language {
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
  return { code, name: name.charAt(0).toLocaleUpperCase(code) + name.slice(1) };
}

/** What a language switch offers: our catalogues' languages, and those that the host has added. */
export function useLanguages(): Language[] {
  const { host } = useLocale();
  const { messages = {} } = usePresentation();
  // Renders again when the host adds a bundle.
  useTranslations(shared);
  const hosts = Object.keys(host?.store.data ?? {})
    .filter((code) => host?.hasResourceBundle(code, shared.namespace))
    .concat(Object.keys(messages))
    .flatMap((code) => narrowestFirst(code).slice(-1));
  return [...new Set([...languagesOf(shared), ...hosts])].map(describe);
}

/** The first of a reader's languages, such as `navigator.languages`, that we have. Else English. */
export const preferredLanguage = (tags: readonly string[]): string =>
  tags.flatMap(narrowestFirst).find((code) => languagesOf(shared).includes(code)) ?? 'en';
