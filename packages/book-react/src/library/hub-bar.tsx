import type { Shelf } from '@parlour/book';
import { IconButton } from '@parlour/react';
import { ChevronRight, House, LibraryBig, Settings2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Sheet } from '../overlays/sheet.tsx';
import { onPlainClick } from '../links.ts';
import { LanguageChoice, PageChoice } from '../overlays/settings.tsx';
import { useText } from '../text.ts';
import type { Browsing } from './use-browsing.ts';

interface HubBarProps {
  /** From the root to the open shelf. */
  trail: Shelf[];
  root: string;
  browsing: Browsing;
  ownsPage: boolean;
}

function homeOf(home: string | undefined, root: string): string | undefined {
  const url = home && URL.canParse(home, root) ? new URL(home, root) : undefined;
  return url && /^https?:$/.test(url.protocol) ? url.href : undefined;
}

export function HubBar({ trail, root, browsing, ownsPage }: HubBarProps): ReactElement {
  const t = useText();
  const [isSetting, setSetting] = useState(false);
  const home = ownsPage && homeOf(trail[0]?.meta.home, root);
  const Header = ownsPage ? 'header' : 'div';
  return (
    <Header className="parlour-library-bar">
      <nav aria-label={t('breadcrumbs')}>
        <ol>
          {trail.map(({ path, meta }, depth) => {
            const { href, go } = browsing.toShelf(path);
            return (
              <li key={path}>
                {depth > 0 && <ChevronRight size={16} />}
                <a
                  href={href}
                  aria-current={depth === trail.length - 1 ? 'page' : undefined}
                  onClick={onPlainClick(go)}
                >
                  {depth === 0 && <LibraryBig size={20} />}
                  {depth === 0 ? t('library') : meta.title}
                </a>
              </li>
            );
          })}
        </ol>
      </nav>
      {home && (
        <a
          className="parlour-button"
          data-tone="quiet"
          data-icon=""
          href={home}
          aria-label={t('home')}
          title={t('home')}
        >
          <House />
        </a>
      )}
      {ownsPage && (
        <IconButton
          label={t('hubSettings')}
          tone="quiet"
          aria-haspopup="dialog"
          onClick={() => setSetting(true)}
        >
          <Settings2 />
        </IconButton>
      )}
      {isSetting && (
        <Sheet title={t('hubSettings')} kind="settings" onClose={() => setSetting(false)}>
          <div className="parlour-book-dialog-body parlour-book-settings">
            <PageChoice />
            <LanguageChoice />
          </div>
        </Sheet>
      )}
    </Header>
  );
}
