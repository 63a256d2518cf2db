import { createInstance, type i18n } from 'i18next';
import { useMemo } from 'react';
import { useLanguage, usePresentation } from './provider.tsx';

type WithoutPlural<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;

export interface Translate<Key> {
  (key: Key, values?: Record<string, string | number>): string;
  /** The text for a refusal's code, if this bundle has one under `reason.<code>`. */
  reason(code: string): string | undefined;
}

/** A host's instance may be set up in any way, so every call says how our text is written. */
const SYNTAX = {
  fallbackLng: 'en',
  keySeparator: false,
  nsSeparator: false,
  interpolation: { escapeValue: false, skipOnVariables: true, prefix: '{{', suffix: '}}' },
} as const;

let own: i18n | undefined;

function ownInstance(): i18n {
  if (!own) {
    own = createInstance({ initAsync: false, resources: {}, ...SYNTAX });
    void own.init();
  }
  return own;
}

/**
 * Declares text in both languages, and gives the hook that reads it. A package has one namespace,
 * and may declare it in parts, so that a lazily loaded screen brings its own text.
 */
export function defineText<Key extends string>(
  namespace: string,
  bundles: { en: Record<Key, string>; de: Record<NoInfer<Key>, string> },
): () => Translate<WithoutPlural<Key>> {
  const supplied = new WeakSet<i18n>();

  function translator(instance: i18n, lng: string): Translate<string> {
    if (!supplied.has(instance)) {
      supplied.add(instance);
      for (const [language, bundle] of Object.entries(bundles)) {
        const hosts: object | undefined = instance.getResourceBundle(language, namespace);
        // Silent, since this runs during a render, where the host's components must not update.
        instance.store.data[language] = {
          ...instance.store.data[language],
          [namespace]: { ...bundle, ...hosts },
        };
      }
    }
    const lookUp = (key: string, values: Record<string, string | number> = {}): string =>
      instance.t(key, {
        ...SYNTAX,
        lng,
        ns: namespace,
        replace: values,
        ...(typeof values.count === 'number' && { count: values.count }),
      });
    // Labels are asked for again on every move.
    const labels = new Map<string, string>();
    function translate(key: string, values?: Record<string, string | number>): string {
      if (values) {
        return lookUp(key, values);
      }
      labels.set(key, labels.get(key) ?? lookUp(key));
      return labels.get(key) ?? key;
    }
    const reason = (code: string): string | undefined =>
      `reason.${code}` in bundles.en ? translate(`reason.${code}`) : undefined;
    return Object.assign(translate, { reason });
  }

  return function useText() {
    const { i18n } = usePresentation();
    const language = useLanguage();
    const instance = i18n?.isInitialized ? i18n : ownInstance();
    return useMemo(() => translator(instance, language), [instance, language]);
  };
}
