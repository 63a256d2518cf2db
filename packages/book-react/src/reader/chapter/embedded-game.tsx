import {
  Boundary,
  Notice,
  useAsync,
  useLanguage,
  useManifestText,
  type GameEntry,
} from '@parlour/react';
import { useMemo, useRef, type ReactElement } from 'react';
import { useText } from '../../text.ts';
import { Waiting } from '../../loading/waiting.tsx';

interface EmbeddedGameProps {
  id: string;
  /** Absent if the site's list has no such game. */
  entry?: GameEntry;
  /** JSON. */
  config: string;
  saveKey: string;
}

function Offered({ entry, config, saveKey }: Required<EmbeddedGameProps>): ReactElement {
  const language = useLanguage();
  const { Icon, colours } = entry.manifest;
  const { name } = useManifestText(entry.manifest);
  // A host may write its list of games anew for each render.
  const first = useRef(entry);
  const loaded = useAsync(
    useMemo(() => () => Promise.all([first.current.load(), import('./hosted-game.tsx')]), []),
  );
  const [parts, host] = loaded.value ?? [];
  return (
    <figure className="parlour-book-game-frame" lang={language} aria-label={name}>
      <figcaption>
        <Icon aria-hidden="true" />
        {name}
      </figcaption>
      <div
        data-own-keys=""
        tabIndex={-1}
        style={{ background: `light-dark(${colours.light}, ${colours.dark})` }}
      >
        {parts && host ? (
          <Boundary>
            <host.HostedGame {...{ parts, config, saveKey }} />
          </Boundary>
        ) : (
          <Waiting {...loaded} />
        )}
      </div>
    </figure>
  );
}

/** A game where the author wrote `[[game: …]]`. */
export function EmbeddedGame({ entry, ...rest }: EmbeddedGameProps): ReactElement {
  const t = useText();
  return entry ? (
    <Offered entry={entry} {...rest} />
  ) : (
    <Notice reason="unknown-game">{t('gameMissing', { game: rest.id })}</Notice>
  );
}
