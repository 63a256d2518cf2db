import { siteUrl } from './base.ts';

/** Servers refuse a long address, and never see what follows a `#`. */
const LONGEST_QUERY = 2000;

/** A link that opens a game with these settings. */
export function linkTo(gameId: string, config: unknown): string {
  const query = new URLSearchParams({ settings: JSON.stringify(config) });
  const mark = String(query).length > LONGEST_QUERY ? '#' : '?';
  return `${siteUrl}/arcade/${gameId}${mark}${query}`;
}

/** The settings in an address. A damaged link gives a list, which every game refuses. */
export function settingsIn(search: string): object | undefined {
  const text = new URLSearchParams(search).get('settings');
  try {
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return [text];
  }
}
