import { createLocalSession, type LocalSession, type Result } from '@parlour/core';
import { useState, type ReactElement } from 'react';
import { browserClock, browserEntropy } from '../browser.ts';
import { Notice } from '../controls/notice.tsx';
import { useExplanation } from '../language/explanation.ts';
import { ParlourProvider } from '../provider.tsx';
import { Surface } from '../surface.tsx';
import { useText } from '../text.ts';
import type { GameParts, GameProps } from './entry.ts';
import { Screens } from './screens.tsx';
import { SaveScope } from './stored.tsx';
import { useSaveKey } from './use-open-session.ts';
import { useSideGames, type GameLink } from './use-side-games.ts';

export interface LocalGameProps<Config, Move, View> extends GameProps<Config, View> {
  parts: GameParts<Config, Move, View>;
  /** Plays a link's settings beside the player's own game, under a bar that leads back to it. */
  link?: GameLink<Config>;
}

/** Plays any game in the page: its session, its save, and the way between setup and play. */
export function LocalGame<Config, Move, View>(
  props: LocalGameProps<Config, Move, View>,
): ReactElement {
  const { parts, config, saveKey = parts.game.id, locale, theme } = props;
  const key = JSON.stringify([parts.game.id, config, saveKey]);
  return (
    <ParlourProvider locale={locale} theme={theme}>
      <Surface className="parlour-game" data-game={parts.game.id}>
        <Saving key={key} {...props} saveKey={saveKey} />
      </Surface>
    </ParlourProvider>
  );
}

function Saving<Config, Move, View>(props: LocalGameProps<Config, Move, View>): ReactElement {
  const saveKey = useSaveKey(props.saveKey ?? null);
  return (
    <SaveScope saveKey={saveKey ?? null}>
      <GameInPlay {...props} saveKey={saveKey} />
    </SaveScope>
  );
}

/** Gives the screens the session of the player's own game, of a link's, or of a side game. */
function GameInPlay<Config, Move, View>(props: LocalGameProps<Config, Move, View>): ReactElement {
  const { parts, link, saveKey } = props;
  const { game, agent } = parts;
  const t = useText();
  const explain = useExplanation(parts.useText());
  // Settings that the host gave are never overruled by an earlier visit's.
  const remembers = Object.keys(props.config ?? {}).length === 0;
  const games = useSideGames(link, saveKey !== undefined, remembers);

  // They are all kept, so that an unsaved game too outlasts a visit to another.
  const [sessions] = useState(() => new Map<string, Result<LocalSession<Config, Move, View>>>());
  const key = JSON.stringify([games.side, link?.config]);
  const config = games.side === null ? (link?.config ?? props.config) : undefined;
  const created =
    sessions.get(key) ??
    createLocalSession(game, { config, agent, clock: browserClock, entropy: browserEntropy });
  sessions.set(key, created);

  if (!created.ok) {
    return (
      <Notice reason={created.reason}>{t('badConfig', { why: explain(created.reason) })}</Notice>
    );
  }
  const linked = link && game.parseConfig(link.config);
  return (
    <Screens
      key={key}
      {...props}
      {...{ games, explain }}
      session={created.value}
      saveKey={saveKey && games.side !== null ? `${saveKey}:${games.side}` : saveKey}
      linked={linked?.ok ? linked.value : undefined}
      keepsDraft={remembers && !parts.startsAtOnce && !link && games.side === null}
    />
  );
}
