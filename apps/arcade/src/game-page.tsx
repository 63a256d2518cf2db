import {
  Boundary,
  later,
  LocalGame,
  useManifestText,
  type GameEntry,
  type GameParts,
} from '@parlour/react';
import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { refresh } from './offline.ts';
import { Page } from './page/page.tsx';
import { linkTo, settingsIn } from './shared-settings.ts';

const BadLink = later(async () => (await import('./bad-link.tsx')).BadLink);

/** The player's own game, or that of the settings in the address. */
function AddressedGame({ id, parts }: { id: string; parts: GameParts }): ReactElement {
  const [path, navigate] = useLocation();
  // Wouter's copy of the query is partly decoded.
  useLocationProperty(() => location.href);
  const config = settingsIn(location.search) ?? settingsIn(location.hash.slice(1));
  const parsed = parts.game.parseConfig(config);
  const isLink = parsed.ok && config && Object.keys(config).length > 0;
  return (
    <>
      <LocalGame
        parts={parts}
        link={isLink ? { config, onLeave: () => navigate(path) } : undefined}
        linkTo={(settings) => linkTo(id, settings)}
        onRefresh={() => void refresh()}
      />
      {!parsed.ok && <BadLink parts={parts} reason={parsed.reason} />}
    </>
  );
}

export function GamePage({ entry }: { entry: GameEntry }): ReactElement {
  const { name } = useManifestText(entry.manifest);
  const [Game] = useState(() =>
    later(async () => {
      const parts = await entry.load();
      return () => <AddressedGame id={entry.id} parts={parts} />;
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
