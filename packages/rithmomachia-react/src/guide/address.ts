import { rithmomachia, type RithmomachiaConfig } from '@parlour/rithmomachia';

/** Whatever cannot be read is left at its default, since a guide should always open. */
export function configFrom(given: unknown): RithmomachiaConfig {
  const parsed = rithmomachia.parseConfig(given);
  return parsed.ok ? parsed.value : configFrom({});
}

/** The standalone guide's address, which carries the reader's place and the settings that are unusual. */
export function guideAddress(
  url: string,
  config: RithmomachiaConfig,
  language: string,
  section?: string,
): string {
  const address = new URL(url, location.href);
  const usual: Record<string, unknown> = { ...configFrom({}) };
  const unusual = Object.entries({
    ...config,
    white: 0,
    position: null,
    laterPosition: undefined,
  }).filter(([name, value]) => name !== 'rules' && value !== usual[name]);
  address.searchParams.set('rules', config.rules);
  address.searchParams.set('lang', language);
  if (section) {
    address.searchParams.set('section', section);
  }
  if (unusual.length > 0) {
    address.searchParams.set('settings', JSON.stringify(Object.fromEntries(unusual)));
  }
  return address.href;
}

export function readGuideAddress(search: string): {
  config: RithmomachiaConfig;
  locale?: string;
  section?: string;
} {
  const query = new URLSearchParams(search);
  const rules = query.get('rules') ?? undefined;
  const place = {
    locale: query.get('lang') ?? undefined,
    section: query.get('section') ?? undefined,
  };
  try {
    return {
      config: configFrom({ ...JSON.parse(query.get('settings') ?? '{}'), rules }),
      ...place,
    };
  } catch {
    return { config: configFrom({ rules }), ...place };
  }
}
