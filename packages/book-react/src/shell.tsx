import { ParlourProvider, Surface, useBeforePaint, type Theme } from '@parlour/react';
import { useRef, type HTMLAttributes, type ReactElement } from 'react';
import { themeOf, usePreferences } from './preferences.ts';

interface ShellProps extends HTMLAttributes<HTMLDivElement> {
  locale?: string;
  theme?: Theme;
  ownsPage?: boolean;
}

/** What a book and the hub lie in: the reader's own language and page colour, over the host's. */
export function Shell(props: ShellProps): ReactElement {
  const { locale, theme, ownsPage = false, children, ...rest } = props;
  const [preferences] = usePreferences();
  const inner = useRef<HTMLDivElement>(null);

  // A phone shows the document's own colour behind its bars, and past either end of the page.
  useBeforePaint(() => {
    const surface = inner.current?.parentElement;
    if (!ownsPage || !surface) {
      return;
    }
    const { style } = document.documentElement;
    const computed = getComputedStyle(surface);
    style.colorScheme = computed.colorScheme;
    style.backgroundColor = computed.getPropertyValue('--pl-paper');
    return () => {
      style.colorScheme = '';
      style.backgroundColor = '';
    };
  }, [ownsPage, preferences.page, theme]);

  return (
    <ParlourProvider
      locale={(ownsPage && preferences.language) || locale}
      theme={themeOf(preferences) ?? theme}
      ownsHistory={ownsPage || undefined}
    >
      <Surface {...rest} ownsPage={ownsPage} data-embedded={ownsPage ? undefined : ''}>
        <div ref={inner} className="parlour-book-scroller">
          {children}
        </div>
      </Surface>
    </ParlourProvider>
  );
}
