import { Boundary, later, ParlourProvider, Surface } from '@parlour/react';
import { useEffect, type ReactElement } from 'react';
import { Redirect, Route, Router, Switch } from 'wouter';
import { base } from './base.ts';
import { GamePage } from './game-page.tsx';
import { games } from './games.ts';
import { Lobby } from './lobby.tsx';
import { NotFound } from './not-found.tsx';
import { usePreferences } from './preferences.ts';

const Settings = later(async () => (await import('./settings.tsx')).Settings);

export function App(): ReactElement {
  const [{ language, theme }] = usePreferences();
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  return (
    <ParlourProvider locale={language} theme={theme}>
      <Surface className="arcade">
        <Boundary>
          <Router base={decodeURI(base)}>
            <Switch>
              <Route path="/">
                <Lobby games={games} />
              </Route>
              {games.map((entry) => (
                <Route key={entry.id} path={`/arcade/${entry.id}`}>
                  <GamePage key={entry.id} entry={entry} />
                </Route>
              ))}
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
