import { useEffect } from 'react';
import { base } from '../base.ts';

const set = (selector: string, attribute: string, value: string): void =>
  document.querySelector(selector)?.setAttribute(attribute, value);

/** Titles the page, and has "Add to Home Screen" install the game that is showing, if one is. */
export function useHead(title: string | undefined, gameId?: string): void {
  useEffect(() => {
    const icon = `${base}/icons/${gameId ?? 'parlour'}`;
    document.title = title ? `${title} · Parlour` : 'Parlour';
    set('link[rel=manifest]', 'href', `${base}/${gameId ?? 'manifest'}.webmanifest`);
    set('link[rel=icon]', 'href', `${icon}.svg`);
    set('link[rel=apple-touch-icon]', 'href', `${icon}-180.png`);
    set('meta[name=apple-mobile-web-app-title]', 'content', (gameId && title) ?? 'Parlour');
  }, [title, gameId]);
}
