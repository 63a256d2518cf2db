import { useState, type RefObject } from 'react';

/** Whether the book is being read aloud, and the switch for it. */
export function useAloud(page: RefObject<HTMLElement | null>): [boolean, () => void] {
  const [isAloud, setAloud] = useState(false);
  function toggle(): void {
    if (isAloud) {
      page.current?.focus({ preventScroll: true });
    } else {
      // An iPhone lets a page speak only if it first does so during a tap, before the player has loaded.
      window.speechSynthesis?.speak(new SpeechSynthesisUtterance(''));
    }
    setAloud(!isAloud);
  }
  return [isAloud, toggle];
}
