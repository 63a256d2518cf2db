// The build's entry. It draws each route's first screen as HTML.
import { Notice, ParlourProvider, Surface } from '@parlour/react';
import type { ReactElement } from 'react';
import { renderToString } from 'react-dom/server';
import { App } from './app.tsx';
import { base } from './base.ts';
import { loadPages } from './pages.tsx';
import { LanguagesContext } from './preferences.ts';
import { useText } from './text.ts';

export { allGames } from './all-games.ts';
export { CODE_MARK, ROOT_MARK } from './first-screen.ts';
export { Logo } from './logo.tsx';
export { FIXED_ROUTES, GUIDE_ROUTE, ROOM_ROUTE, ROUTE, SCHOOL_PAGES } from './routes.ts';

await loadPages();

/** Hidden until the script has failed to arrive. */
function NoScript(): ReactElement {
  const t = useText();
  return (
    <Surface className="arcade-no-script" hidden>
      <Notice reason="no-script">
        {t('noScript')}
        <br />
        <a className="parlour-button" data-tone="primary" href="">
          {t('tryAgain')}
        </a>
      </Notice>
    </Surface>
  );
}

export const firstScreenOf = (route: string, language: string): string =>
  renderToString(
    <LanguagesContext.Provider value={[language]}>
      <App path={`${base}/${route}`} />
      <ParlourProvider locale={language}>
        <NoScript />
      </ParlourProvider>
    </LanguagesContext.Provider>,
  );
