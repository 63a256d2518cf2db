import { Boundary, later, LocalGame, useManifestText, type GameEntry } from '@parlour/react';
import { useState, type ReactElement } from 'react';
import { refresh } from './offline.ts';
import { Page } from './page.tsx';
import { linkTo, settingsIn } from './shared-settings.ts';

const BadLink = later(async () => (await import('./bad-link.tsx')).BadLink);

export function GamePage({ entry }: { entry: GameEntry }): ReactElement {
  const { name } = useManifestText(entry.manifest);
  const [Game] = useState(() =>
    later(async () => {
      const parts = await entry.load();
      const config = settingsIn(location.search);
      const parsed = parts.game.parseConfig(config);
      return () => (
        <>
          <LocalGame
            parts={parts}
            config={parsed.ok ? config : undefined}
            linkTo={(settings) => linkTo(entry.id, settings)}
            onRefresh={() => void refresh()}
          />
          {!parsed.ok && <BadLink parts={parts} reason={parsed.reason} />}
        </>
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
