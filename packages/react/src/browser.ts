import type { Clock, Entropy, TextStorage } from '@parlour/core';
import { useEffect, useLayoutEffect, useRef } from 'react';

export const browserClock: Clock = {
  now: () => performance.now(),
  after(delay, callback) {
    // A timeout can fire a fraction early, which would only have to wait again.
    const timeout = setTimeout(callback, Math.ceil(delay) + 1);
    return () => clearTimeout(timeout);
  },
};

/** `getRandomValues`, unlike `randomUUID`, also exists on a page served over plain HTTP. */
export const browserEntropy: Entropy = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

/** Merely naming `localStorage` throws where it is blocked, so that waits for a guarded call. */
export const browserStorage: TextStorage = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, value) => localStorage.setItem(key, value),
};

/** React 18 warns of a layout effect on a server. */
export const useBeforePaint = typeof document === 'undefined' ? useEffect : useLayoutEffect;

/** The value of the last render, for a listener that outlives it. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  useBeforePaint(() => {
    latest.current = value;
  });
  return latest;
}

/** The focused element, even inside a shadow root. */
export function focusedElement(): Element | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) {
    element = element.shadowRoot.activeElement;
  }
  return element;
}

/** Adds listeners, and returns a function that removes them. */
export function listen<Events extends Record<string, (event: never) => void>>(
  target: EventTarget,
  listeners: Events,
  options?: AddEventListenerOptions,
): () => void {
  const entries = Object.entries(listeners) as [string, EventListener][];
  entries.forEach(([type, listener]) => target.addEventListener(type, listener, options));
  return () =>
    entries.forEach(([type, listener]) => target.removeEventListener(type, listener, options));
}

/** Whether a key press belongs to the browser or the host site rather than to a game. */
export const isModified = (event: Pick<KeyboardEvent, 'ctrlKey' | 'altKey' | 'metaKey'>): boolean =>
  event.ctrlKey || event.altKey || event.metaKey;

/** A site's own tests may run in jsdom, which has no media queries. */
export const matchesMedia = (query: string): boolean =>
  typeof matchMedia === 'function' && matchMedia(query).matches;
