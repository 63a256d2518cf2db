import { act, render, screen, waitFor } from '@testing-library/react';
import { createInstance } from 'i18next';
import resourcesToBackend from 'i18next-resources-to-backend';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { I18nextProvider } from 'react-i18next';
import { describe, expect, test, vi } from 'vitest';
import {
  defineText,
  ParlourProvider,
  preferredLanguage,
  useLanguage,
  useLanguages,
  useManifestText,
} from '../index.ts';

const bundles = {
  en: { hi: 'Hello {{name}}', bye: 'Bye', pips_one: 'One pip', pips_other: '{{count}} pips' },
  de: { hi: 'Hallo {{name}}', bye: 'Tschüs', pips_one: 'Ein Auge', pips_other: '{{count}} Augen' },
};
const useText = defineText('dice', bundles, {
  './locales/pl.json': async () => ({
    default: { hi: 'Cześć {{name}}', pips_few: '{{count}} oczka' },
  }),
  it: () => Promise.reject(new Error('offline')),
});

function Sample({ name = 'Ada' }) {
  const t = useText();
  return <p role="status">{[t('hi', { name }), t('bye'), t('pips', { count: 3 })].join(' / ')}</p>;
}

const shows = (text) => waitFor(() => expect(screen.getByRole('status').textContent).toBe(text));

const inLocale = (locale, children = <Sample />) => (
  <ParlourProvider locale={locale}>{children}</ParlourProvider>
);

function hostWith(options, backend) {
  const host = backend ? createInstance().use(resourcesToBackend(backend)) : createInstance();
  void host.init({ fallbackLng: 'en', ...options });
  return host;
}

const renderIn = (host, children = <Sample />) =>
  render(
    <StrictMode>
      <I18nextProvider i18n={host}>{children}</I18nextProvider>
    </StrictMode>,
  );

describe('with no host instance', () => {
  test.each([
    ['en', 'Hello Ada / Bye / 3 pips'],
    ['de', 'Hallo Ada / Tschüs / 3 Augen'],
    ['de_at', 'Hallo Ada / Tschüs / 3 Augen'],
    ['ja', 'Hello Ada / Bye / 3 pips'],
    ['not a tag', 'Hello Ada / Bye / 3 pips'],
  ])('%s renders at once, on a server too', (locale, text) => {
    expect(renderToString(inLocale(locale))).toContain(text);
  });

  test('a further language loads when asked for, with its own plurals and English for its gaps', async () => {
    render(inLocale('pl-PL'));
    await shows('Cześć Ada / Bye / 3 oczka');
  });

  test('a language that fails to load leaves English', async () => {
    await act(async () => render(inLocale('it')));
    await shows('Hello Ada / Bye / 3 pips');
  });

  test('a name stays text', async () => {
    render(<Sample name="<b>{{count}} $t(bye)" />);
    await shows('Hello <b>{{count}} $t(bye) / Bye / 3 pips');
  });

  test('a namespace may be declared in parts', () => {
    const useMore = defineText('dice', { en: { roll: 'Roll' }, de: { roll: 'Würfeln' } });
    const More = () => useMore()('roll');
    const both = [<Sample key="a" />, <More key="b" />];
    expect(renderToString(inLocale('de', both))).toMatch(/Hallo Ada.*Würfeln/);
  });
});

describe("under a host's I18nextProvider", () => {
  test('text follows its language, and its bundles come first', async () => {
    const host = hostWith({ lng: 'de', resources: { en: { dice: { bye: 'Cheerio' } } } });
    renderIn(host);
    await shows('Hallo Ada / Tschüs / 3 Augen');
    await act(() => host.changeLanguage('en'));
    await shows('Hello Ada / Cheerio / 3 pips');
  });

  test('its store and resolved language stay as they were', async () => {
    const resources = () => ({ fr: { site: { title: 'Jeux' } } });
    const host = hostWith({ lng: 'de', fallbackLng: 'fr', resources: resources() });
    renderIn(host);
    await shows('Hallo Ada / Tschüs / 3 Augen');
    await act(() => host.changeLanguage('de'));
    expect(host.store.data).toEqual(resources());
    expect(host.resolvedLanguage).toBe('fr');
  });

  test('its backend is asked for our namespace, also in the language that a game is set to', async () => {
    const files = { 'fr/dice': { bye: 'Salut' }, 'es/dice': { bye: 'Adiós' } };
    const host = hostWith({ lng: 'fr' }, async (language, ns) => files[`${language}/${ns}`]);
    const { unmount } = renderIn(host);
    await shows('Hello Ada / Salut / 3 pips');
    unmount();
    renderIn(host, inLocale('es'));
    await shows('Hello Ada / Adiós / 3 pips');
    expect(host.language).toBe('fr');
  });

  test.each([
    ['fr-CA', 'Salut Ada / Bonjour / 3 pips'],
    ['fr', 'Salut Ada / Au revoir / 3 pips'],
    ['en-US', 'Howdy Ada / Bye / 3 pips'],
  ])('regional bundles count in %s', async (lng, text) => {
    const resources = {
      fr: { dice: { hi: 'Salut {{name}}', bye: 'Au revoir' } },
      'fr-CA': { dice: { bye: 'Bonjour' } },
      'en-US': { dice: { hi: 'Howdy {{name}}' } },
    };
    renderIn(hostWith({ lng, resources }));
    await shows(text);
  });

  test('a bundle added after mounting takes effect', async () => {
    const host = hostWith({ lng: 'de', resources: {} });
    renderIn(host);
    act(() => void host.addResourceBundle('de', 'dice', { bye: 'Servus' }));
    await shows('Hallo Ada / Servus / 3 Augen');
  });

  test('an instance that starts after mounting is followed', async () => {
    const host = createInstance();
    renderIn(host);
    await act(() => host.init({ lng: 'de', resources: { de: { dice: { bye: 'Ade' } } } }));
    await shows('Hallo Ada / Ade / 3 Augen');
  });

  test('its fallback namespace, separators and missing-key reports never touch our keys', async () => {
    const missingKeyHandler = vi.fn();
    const host = hostWith({
      lng: 'en',
      fallbackNS: 'site',
      saveMissing: true,
      missingKeyHandler,
      interpolation: { prefix: '[', suffix: ']' },
      resources: { en: { site: { bye: 'Log out' }, dice: { hi: 'Hi {{name}}', pips_one: 'Pip' } } },
    });
    renderIn(host);
    await shows('Hi Ada / Bye / 3 pips');
    expect(missingKeyHandler).not.toHaveBeenCalled();
  });

  test('a language that it adds is on offer, and is the one shown', async () => {
    const Languages = () => (
      <p role="status">
        {useLanguage()}:{' '}
        {useLanguages()
          .map(({ name }) => name)
          .join(' ')}
      </p>
    );
    const host = hostWith({ lng: 'fr-CA', resources: {} });
    renderIn(host, <Languages />);
    await shows('en: English Deutsch');
    act(() => void host.addResourceBundle('fr-CA', 'parlour', { dismiss: 'Fermer' }));
    await shows('fr: English Deutsch Français');
  });
});

describe('a manifest', () => {
  const named = (name) => ({ name, description: 'Roll them.', chips: [] });
  const manifest = {
    text: { en: named('Dice'), de: named('Würfel'), nl: named('Dobbelen') },
    translations: {
      namespace: 'dice',
      further: { pl: async () => ({ manifest: { name: 'Kości' } }) },
    },
  };
  function Name() {
    const { name, description } = useManifestText(manifest);
    return <p role="status">{`${name}. ${description}`}</p>;
  }

  test.each([
    ['de', 'Würfel'],
    ['nl', 'Dobbelen'],
    ['pl', 'Kości'],
    ['fr', 'Dés'],
    ['ja', 'Dice'],
  ])('in %s is called %s', async (lng, name) => {
    renderIn(
      hostWith({ lng, resources: { fr: { dice: { manifest: { name: 'Dés' } } } } }),
      <Name />,
    );
    await shows(`${name}. Roll them.`);
  });
});

test("the reader's first language that we have is preferred", () => {
  expect(preferredLanguage(['ja', 'de-CH', 'en'])).toBe('de');
  expect(preferredLanguage(['ja'])).toBe('en');
});
