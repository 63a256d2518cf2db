import {
  createContext,
  useContext,
  useEffect,
  useRef,
  type HTMLAttributes,
  type ReactElement,
  type RefObject,
} from 'react';
import { focusedElement, listen, useBeforePaint } from './browser.ts';
import { useLanguage } from './language/language.ts';
import { usePresentation } from './provider.tsx';

/** How the user last dealt with this surface, or `null` if they have since been elsewhere. */
type Engagement = 'pointer' | 'keys' | null;

const EngagedContext = createContext<{ current: Engagement }>({ current: null });

export interface SurfaceProps extends HTMLAttributes<HTMLDivElement> {
  /** Nothing else is on the page, so its screens may take focus before anyone has touched them. */
  ownsPage?: boolean;
}

/**
 * A content security policy may ignore the style attributes that a server wrote, and React does not
 * set them again as it hydrates.
 */
function applyIgnoredStyles(surface: HTMLElement | null): void {
  for (const element of surface?.querySelectorAll<HTMLElement>('[style]') ?? []) {
    if (element.style.length === 0) {
      element.style.cssText = element.getAttribute('style') ?? '';
    }
  }
}

/** The element that carries the design tokens, the language and a shield from the host's styles. */
export function Surface({ className, ownsPage, ...rest }: SurfaceProps): ReactElement {
  const { theme = 'system' } = usePresentation();
  const element = useRef<HTMLDivElement>(null);
  const outer = useContext(EngagedContext);
  const engaged = useRef(ownsPage ? 'pointer' : outer.current);
  useBeforePaint(() => applyIgnoredStyles(element.current), []);
  useEffect(() => {
    const note = (event: Event): void => {
      const isInside = event.composedPath().some((target) => target === element.current);
      const by = { pointerdown: 'pointer', keydown: 'keys' } as const;
      const how = by[event.type as keyof typeof by] ?? engaged.current ?? 'keys';
      engaged.current = isInside ? how : null;
    };
    return listen(document, { pointerdown: note, keydown: note, focusin: note }, { capture: true });
  }, []);
  return (
    <EngagedContext.Provider value={engaged}>
      <div
        {...rest}
        ref={element}
        className={className ? `parlour ${className}` : 'parlour'}
        data-theme={theme}
        lang={useLanguage()}
      />
    </EngagedContext.Provider>
  );
}

/**
 * Focuses an element, or the tab stop inside it, as its screen arrives, and again when `moment` changes, so that a keyboard
 * player is not dropped. It never takes focus from someone busy elsewhere on the page.
 */
export function useArrivalFocus<Element extends HTMLElement>(
  moment?: unknown,
): RefObject<Element | null> {
  const element = useRef<Element>(null);
  const engaged = useContext(EngagedContext);
  useBeforePaint(() => {
    const isAdrift = focusedElement()?.matches(
      'body, .parlour [tabindex="-1"]:is(h1, h2, section)',
    );
    if (engaged.current && isAdrift) {
      const own = element.current?.matches('[tabindex], button, input') ? element.current : null;
      const options = { preventScroll: true, focusVisible: engaged.current === 'keys' };
      (own ?? element.current?.querySelector<HTMLElement>('[tabindex="0"]'))?.focus(options);
    }
  }, [engaged, moment]);
  return element;
}
