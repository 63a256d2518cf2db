import {
  Boundary,
  later,
  LocalGame,
  manifestText,
  useLanguage,
  type GameEntry,
} from '@parlour/react';
import { useState, type ReactElement } from 'react';
import { refresh } from './offline.ts';
import { Page } from './page.tsx';
import { linkTo, settingsIn } from './shared-settings.ts';

export function GamePage({ entry }: { entry: GameEntry }): ReactElement {
  const { name } = manifestText(entry.manifest, useLanguage());
  const [Game] = useState(() =>
    later(async () => {
      const parts = await entry.load();
      return () => (
        <LocalGame
          parts={parts}
          config={settingsIn(location.search)}
          linkTo={(config) => linkTo(entry.id, config)}
          onRefresh={() => void refresh()}
        />
      );
    }),
  );
  return (
    <Page isStage title={name} gameId={entry.id} colours={entry.manifest.colours}>
      <Boundary>
        <Game />
      </Boundary>
    </Page>
  );
}
