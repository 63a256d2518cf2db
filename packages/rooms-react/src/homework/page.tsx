import {
  ParlourProvider,
  Surface,
  useArrivalFocus,
  useLanguage,
  useLatest,
  type GameEntry,
  type Theme,
} from '@parlour/react';
import type { Auth, ServerAccess } from '@parlour/rooms';
import { useMemo, type ReactElement, type ReactNode } from 'react';

/** What every page for a school takes. */
export interface SchoolProps {
  /** The room server's address. */
  url: string;
  /** Each game's entry. Import its stylesheet too. */
  games: GameEntry[];
  /** For the server's `authenticate`. */
  auth?: Auth;
  locale?: string;
  theme?: Theme;
}

/** The same from render to render, though `auth` may be a new function each time. */
export function useServer({ url, auth }: Pick<SchoolProps, 'url' | 'auth'>): ServerAccess {
  const latest = useLatest(auth);
  return useMemo(
    () => ({
      url,
      auth: () => (typeof latest.current === 'function' ? latest.current() : latest.current),
    }),
    [url, latest],
  );
}

export function useDay(): (at: number) => string {
  const language = useLanguage();
  return (at) =>
    new Date(at).toLocaleDateString(language, { weekday: 'long', day: 'numeric', month: 'long' });
}

export function SchoolPage({
  locale,
  theme,
  children,
}: Pick<SchoolProps, 'locale' | 'theme'> & { children: ReactNode }): ReactElement {
  return (
    <ParlourProvider {...{ locale, theme }}>
      <Surface className="parlour-game parlour-rooms-screen parlour-school">{children}</Surface>
    </ParlourProvider>
  );
}

interface SheetProps {
  picture?: ReactNode;
  title: ReactNode;
  note?: string;
  className?: string;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Sheet({
  picture,
  title,
  note,
  className = '',
  actions,
  children,
}: SheetProps): ReactElement {
  const heading = useArrivalFocus<HTMLHeadingElement>();
  return (
    <div className="parlour-table parlour-rooms">
      <div className={`parlour-sheet ${className}`}>
        <div className="parlour-sheet-body">
          <div className="parlour-setup-heading">
            <span aria-hidden="true">{picture}</span>
            <div>
              <h2 ref={heading} tabIndex={-1}>
                {title}
              </h2>
              {note && <p className="parlour-rooms-note">{note}</p>}
            </div>
          </div>
          {children}
        </div>
        {actions && <div className="parlour-sheet-actions">{actions}</div>}
      </div>
    </div>
  );
}
