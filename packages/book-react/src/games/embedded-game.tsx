import { Boundary, useAsync, useLanguage, useManifestText, type GameEntry } from '@parlour/react';
import { useMemo, useRef, type ReactElement } from 'react';
import { useText } from '../text.ts';
import { Waiting } from '../loading/waiting.tsx';
import { late } from '../loading/late.tsx';
import type { EmbedProps } from './embed.ts';
import { Unplayable } from './unplayable.tsx';

const ContentsGame = late(async () => (await import('./contents-game.tsx')).ContentsGame);

/** The games that are made from the book, and so are in no site's list. */
const BOOK_GAMES = new Map([
  ['fight', late(async () => (await import('./fight.tsx')).Fight)],
  ['own-game', late(async () => (await import('./own-game.tsx')).OwnGameCard)],
  ...['word-cloud', 'anagrams', 'fill-the-gaps', 'memory-images', 'order-images'].map(
    (id) => [id, ContentsGame] as const,
  ),
]);

function Offered({ entry, ...rest }: EmbedProps & { entry: GameEntry }): ReactElement {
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
            <host.HostedGame {...rest} parts={parts} />
          </Boundary>
        ) : (
          <Waiting {...loaded} />
        )}
      </div>
    </figure>
  );
}

/** A game where the author wrote `[[game: …]]`. */
export function EmbeddedGame({ entry, ...rest }: EmbedProps & { entry?: GameEntry }): ReactElement {
  const t = useText();
  const Game = entry ? undefined : BOOK_GAMES.get(rest.id);
  if (Game) {
    return <Game {...rest} />;
  }
  return entry ? (
    <Offered entry={entry} {...rest} />
  ) : (
    <Unplayable reason="unknown-game" onWin={rest.onWin}>
      {t('gameMissing', { game: rest.id })}
    </Unplayable>
  );
}
