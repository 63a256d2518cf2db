import { useArrivalFocus, type Manifest } from '@parlour/react';
import { ArrowLeft, Settings } from 'lucide-react';
import { useEffect, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { Link, useLocation, useSearch } from 'wouter';
import { firstScreen } from '../first-screen.ts';
import { useText } from '../text.ts';
import { SoundSwitch } from './sound-switch.tsx';
import { UpdateOffer } from './update-offer.tsx';
import { useHead } from './use-head.ts';

interface PageProps {
  /** The lobby has its logo instead. */
  title?: string;
  logo?: ReactNode;
  gameId?: string;
  /** Fills the window, and never scrolls. */
  isStage?: boolean;
  /** A stage has one, unless this says otherwise. */
  hasSoundSwitch?: boolean;
  back?: { href: string; label: string };
  actions?: ReactNode;
  /** What lies behind a stage. */
  colours?: Manifest['colours'];
  children: ReactNode;
}

/** A component of its own, so that it takes focus before a game that arrives with it, and not from it. */
function Title({ children }: { children: string }): ReactElement {
  const heading = useArrivalFocus<HTMLHeadingElement>();
  return (
    <h1 ref={heading} tabIndex={-1} className="arcade-title">
      {children}
    </h1>
  );
}

/** The bar that every route has, and the space below it. */
export function Page(props: PageProps): ReactElement {
  const { title, logo, gameId, isStage, back, actions, colours, children } = props;
  const { hasSoundSwitch = isStage } = props;
  const t = useText();
  const [path] = useLocation();
  const search = useSearch();
  const hash = import.meta.env.SSR ? '' : location.hash;
  const { href, label } = back ?? { href: '/', label: t('allGames') };
  const style =
    colours && ({ '--stage-light': colours.light, '--stage-dark': colours.dark } as CSSProperties);
  useHead(title, gameId);
  // The first screen may have been scrolled while it waited.
  useEffect(() => (firstScreen() ? undefined : void scrollTo(0, 0)), []);

  return (
    <div className="arcade-page" data-stage={isStage ? '' : undefined} style={style}>
      <header className="arcade-bar">
        {title ? (
          <Link href={href} className="arcade-bar-link" aria-label={label} title={label}>
            <ArrowLeft />
          </Link>
        ) : (
          logo
        )}
        <Title>{title ?? 'Parlour'}</Title>
        <UpdateOffer />
        {hasSoundSwitch && <SoundSwitch />}
        {actions}
        {!path.startsWith('/settings') && (
          <Link
            href="/settings"
            state={{ from: (search ? `${path}?${search}` : path) + hash }}
            className="arcade-bar-link"
            aria-label={t('settings')}
            title={t('settings')}
          >
            <Settings />
          </Link>
        )}
      </header>
      <main className="arcade-main">{children}</main>
    </div>
  );
}
