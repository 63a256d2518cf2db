import { useEffect, type ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { base } from './base.ts';
import { Page } from './page/page.tsx';
import { useText } from './text.ts';

function EmptyTable(): ReactElement {
  return (
    <svg viewBox="0 0 200 130" width="240" aria-hidden="true" strokeLinecap="round" fill="none">
      <g stroke="#9a6a3a" strokeWidth="6" strokeLinejoin="round">
        <path d="m14 40 6 46-4 38m4-38h30l3 38M186 40l-6 46 4 38m-4-38h-30l-3 38" />
        <path d="M100 70v42m-22 12 22-12 22 12" />
      </g>
      <ellipse cx="100" cy="64" rx="52" ry="13" fill="#9a6a3a" />
      <ellipse cx="100" cy="61" rx="47" ry="10" fill="#2a7561" />
      <path d="M88 20c0-16 25-16 25-1 0 10-13 9-13 20m0 11v.1" stroke="#c9952f" strokeWidth="6" />
    </svg>
  );
}

export function NotFound(): ReactElement | null {
  const t = useText();
  const [path] = useLocation();
  // A plain file server has one page for all wrong addresses. The library explains its own.
  const [, inLibrary] = /^\/library\/(?:books\/)?(?!index\.html$)(.+?)\/?$/.exec(path) ?? [];
  useEffect(() => {
    if (inLibrary) {
      location.replace(`${base}/library/?${new URLSearchParams({ path: inLibrary })}`);
    }
  }, [inLibrary]);
  return inLibrary ? null : (
    <Page title={t('notFound')}>
      <div className="arcade-welcome arcade-empty">
        <EmptyTable />
        <p>{t('notFoundWhy')}</p>
        <Link href="/" className="parlour-button" data-tone="primary">
          {t('games')}
        </Link>
      </div>
    </Page>
  );
}
