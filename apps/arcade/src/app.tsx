import { Boundary, ParlourProvider, Surface } from '@parlour/react';
import { useEffect, type ReactElement } from 'react';
import { Redirect, Route, Router, Switch } from 'wouter';
import { base } from './base.ts';
import { refresh } from './offline.ts';
import { GAME_PAGES, GuidePage, Lobby, NotFound, RoomPage, Settings } from './pages.tsx';
import { usePreferences, useSoundSwitch } from './preferences.ts';
import { GUIDE_ROUTE } from './routes.ts';

/** `path` is given by the build, which has no address bar. */
export function App({ path }: { path?: string }): ReactElement {
  const [{ language, theme }] = usePreferences();
  const [sound] = useSoundSwitch();
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  return (
    <ParlourProvider ownsHistory locale={language} theme={theme} sound={sound} onReload={refresh}>
      <Surface ownsPage className="arcade">
        <Boundary>
          <Router base={decodeURI(base)} ssrPath={path}>
            <Switch>
              <Route path="/">
                <Lobby />
              </Route>
              {GAME_PAGES.map(({ id, Game }) => (
                <Route key={id} path={`/arcade/${id}`}>
                  <Game />
                </Route>
              ))}
              <Route path={`/${GUIDE_ROUTE}`}>
                <GuidePage />
              </Route>
              <Route path="/room/:code?">{({ code }) => <RoomPage code={code ?? null} />}</Route>
              <Route path="/games/matching">
                {() => <Redirect to={`/arcade/memory-pairs${location.search}`} replace />}
              </Route>
              <Route path="/settings">
                <Settings />
              </Route>
              <Route path={/^\/(arcade\/?|index\.html)$/}>
                <Redirect to="/" replace />
              </Route>
              <Route>
                <NotFound />
              </Route>
            </Switch>
          </Router>
        </Boundary>
      </Surface>
    </ParlourProvider>
  );
}
