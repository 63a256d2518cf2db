import { createInstance, type i18n } from 'i18next';

/**
 * Text by language and key. A key applies in every namespace that has it, unless it stands under
 * the name of one: `{ fr: { start: 'Jouer', 'parlour-memory-pairs': { player: 'Joueur' } } }`.
 */
export type Messages = Record<string, Record<string, string | object>>;

const instances = new WeakMap<Messages, Map<string, i18n>>();

/** An instance that holds a site's messages as one namespace sees them. */
export function instanceWith(messages: Messages, namespace: string): i18n {
  const byNamespace = instances.get(messages) ?? new Map<string, i18n>();
  instances.set(messages, byNamespace);
  let instance = byNamespace.get(namespace);
  if (!instance) {
    const resources = Object.entries(messages).map(([language, text]) => [
      language,
      { [namespace]: { ...text, ...(text[namespace] as object | undefined) } },
    ]);
    instance = createInstance();
    void instance.init({ lng: 'en', initAsync: false, resources: Object.fromEntries(resources) });
    byNamespace.set(namespace, instance);
  }
  return instance;
}
