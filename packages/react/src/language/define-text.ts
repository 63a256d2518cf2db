import { useMemo } from 'react';
import { useTranslations, type FurtherLanguages, type Translation } from './translations.ts';

/** What a lobby says of a game. */
export interface ManifestText {
  name: string;
  description: string;
  chips: string[];
}

type WithoutPlural<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;

type Values = Record<string, string | number>;

export interface Translate<Key> {
  (key: Key, values?: Record<string, string | number>): string;
  /** The text for a refusal's code, if this bundle has one under `reason.<code>`. */
  reason(code: string): string | undefined;
}

/** A host's instance may be set up in any way, so every call says how our text is written. */
const SYNTAX = {
  keySeparator: false,
  nsSeparator: false,
  interpolation: { escapeValue: false, skipOnVariables: true, prefix: '{{', suffix: '}}' },
} as const;

function translator(namespace: string, translations: Translation[]): Translate<string> {
  function lookUp(key: string, values: Values = {}): string | undefined {
    const counted = typeof values.count === 'number' ? { count: values.count } : undefined;
    // Asked first, since `t` would report a missing key to the host, or take one of the host's own.
    const found = translations.find(({ instance, language }) => {
      const plural = counted && instance.services.pluralResolver.getSuffix(language, counted.count);
      return [key + (plural ?? ''), key].some((form) =>
        isText(instance.getResource(language, namespace, form, SYNTAX)),
      );
    });
    return found?.t(key, {
      ...SYNTAX,
      ...counted,
      lng: found.language,
      lngs: [found.language],
      ns: namespace,
      replace: values,
    });
  }

  // Labels are asked for again on every move.
  const labels = new Map<string, string>();
  function translate(key: string, values?: Values): string {
    if (values) {
      return lookUp(key, values) ?? key;
    }
    const label = labels.get(key) ?? lookUp(key) ?? key;
    labels.set(key, label);
    return label;
  }
  return Object.assign(translate, { reason: (code: string) => lookUp(`reason.${code}`) });
}

/** Translation tools leave an empty string where nothing is translated yet. */
const isText = (value: unknown): boolean => typeof value === 'string' && value !== '';

/**
 * Declares a namespace's text, and gives the hook that reads it. English and German render at once.
 * Each of `further` loads when it is first asked for: `{ fr: () => import('./fr.json') }`.
 */
export function defineText<Key extends string>(
  namespace: string,
  bundles: {
    en: Record<Key, string | ManifestText>;
    de: Record<NoInfer<Key>, string | ManifestText>;
  },
  further: FurtherLanguages = {},
): () => Translate<WithoutPlural<Key>> {
  const catalogues = { namespace, bundled: bundles, further };
  return function useText() {
    const translations = useTranslations(catalogues);
    return useMemo(() => translator(namespace, translations), [translations]);
  };
}
