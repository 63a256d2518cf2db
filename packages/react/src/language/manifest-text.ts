import { shared } from './catalogues.ts';
import type { Manifest } from '../game/entry.ts';
import type { ManifestText } from './define-text.ts';
import { narrowestFirst } from './locale.ts';
import { useTranslations, type Catalogues } from './translations.ts';

/** A manifest's own text in a language. `useManifestText` also finds translations of it. */
export const manifestText = ({ text }: Manifest, language: string): ManifestText =>
  narrowestFirst(language)
    .map((code) => text[code])
    .find(Boolean) ?? text.en;

const known = new WeakMap<Manifest, Catalogues>();

function cataloguesOf(manifest: Manifest): Catalogues {
  const { namespace = 'parlour-game', further = {} } = manifest.translations ?? {};
  const bundles = Object.entries(manifest.text).map(([code, text]) => [code, { manifest: text }]);
  const catalogues = known.get(manifest) ?? {
    namespace,
    further,
    bundled: Object.fromEntries(bundles),
  };
  known.set(manifest, catalogues);
  return catalogues;
}

/** A game's name, description and chips in the reader's language. */
export function useManifestText(manifest: Manifest): ManifestText;
export function useManifestText(manifest?: Manifest): ManifestText | undefined;
export function useManifestText(manifest?: Manifest): ManifestText | undefined {
  const catalogues = manifest ? cataloguesOf(manifest) : shared;
  const found = useTranslations(catalogues).map(({ instance, language }) =>
    instance.getResource(language, catalogues.namespace, 'manifest'),
  );
  return manifest && Object.assign({}, ...found.reverse());
}
