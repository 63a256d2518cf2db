import { base } from './base.ts';

/** A link that opens a game with these settings. */
export function linkTo(gameId: string, config: unknown): string {
  const query = new URLSearchParams({ settings: JSON.stringify(config) });
  return `${location.origin}${base}/arcade/${gameId}?${query}`;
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
