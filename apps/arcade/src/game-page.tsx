import {
  Boundary,
  later,
  LocalGame,
  useManifestText,
  type GameEntry,
  type GameParts,
} from '@parlour/react';
import { CodeXml } from 'lucide-react';
import { useState, type ComponentType, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { useSettingsInSight } from './embed/use-settings-in-sight.tsx';
import { refresh } from './offline.ts';
import { Page } from './page/page.tsx';
import { linkTo, settingsIn } from './shared-settings.ts';
import { useText } from './text.ts';
import { useUnfinished } from './unfinished.ts';

const BadLink = later(async () => (await import('./bad-link.tsx')).BadLink);
const EmbedSheet = later(async () => (await import('./embed/embed-sheet.tsx')).EmbedSheet);

interface Embedding {
  isEmbedding: boolean;
  onEmbedded: () => void;
}

/** The player's own game, or that of the settings in the address. */
function AddressedGame(props: Embedding & { id: string; parts: GameParts }): ReactElement {
  const { id, isEmbedding, onEmbedded } = props;
  const { parts, ref, read } = useSettingsInSight(props.parts);
  const [path, navigate] = useLocation();
  // Wouter's copy of the query is partly decoded.
  const { search, hash } = new URL(
    useLocationProperty(
      () => location.href,
      () => 'about:blank',
    ),
  );
  const config = settingsIn(search) ?? settingsIn(hash.slice(1));
  const parsed = parts.game.parseConfig(config);
  const [, mark] = useUnfinished();
  const isDaily = new URLSearchParams(search).has('daily');
  const isLink = parsed.ok && config && Object.keys(config).length > 0;
  return (
    <>
      <LocalGame
        ref={ref}
        parts={parts}
        link={isLink ? { config, onLeave: () => navigate(path) } : undefined}
        linkTo={(settings) => linkTo(id, settings)}
        onRefresh={() => void refresh()}
        onDailyOpened={isDaily ? () => navigate(path, { replace: true }) : undefined}
        {...(!isLink && { onMove: () => mark(id, true), onFinish: () => mark(id, false) })}
      />
      {!parsed.ok && <BadLink parts={parts} reason={parsed.reason} />}
      {isEmbedding && (
        <Boundary onLeave={onEmbedded}>
          <EmbedSheet game={parts.game} config={read()} onClose={onEmbedded} />
        </Boundary>
      )}
    </>
  );
}

/** The game itself, which loads after its entry. */
export const playing = (entry: GameEntry): ReturnType<typeof later<Embedding>> =>
  later(async () => {
    const parts = await entry.load();
    return (props: Embedding) => <AddressedGame {...props} id={entry.id} parts={parts} />;
  });

export function GamePage({
  entry,
  Game,
}: {
  entry: GameEntry;
  Game: ComponentType<Embedding>;
}): ReactElement {
  const t = useText();
  const [isEmbedding, setEmbedding] = useState(false);
  const { name } = useManifestText(entry.manifest);
  const embed = (
    <button
      type="button"
      className="arcade-bar-link"
      aria-label={t('embed')}
      aria-haspopup="dialog"
      title={t('embed')}
      onClick={() => setEmbedding(true)}
    >
      <CodeXml />
    </button>
  );
  return (
    <Page isStage actions={embed} title={name} gameId={entry.id} colours={entry.manifest.colours}>
      <Boundary>
        <Game isEmbedding={isEmbedding} onEmbedded={() => setEmbedding(false)} />
      </Boundary>
    </Page>
  );
}
