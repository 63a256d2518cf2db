import { unnamedPlayers, type LocalSession, type Result } from '@parlour/core';
import { useState, type ReactElement } from 'react';
import { useLatest } from '../browser.ts';
import { Notice } from '../controls/notice.tsx';
import { findPropFault, soundProps, type PropFault } from '../host/check-props.ts';
import { FeaturesContext } from '../host/features.ts';
import { createHostedSession, sessionKey, termsOf } from '../host/hosted-session.ts';
import type { GameProps } from '../host/props.ts';
import { ComponentsContext } from '../host/replaceable.tsx';
import { useSameJson } from '../host/use-same-json.ts';
import { withRef } from '../host/with-ref.ts';
import { useExplanation } from '../language/explanation.ts';
import { Boundary } from '../loading/boundary.tsx';
import { ParlourProvider } from '../provider.tsx';
import type { StorageCache } from '../storage/storage-cache.ts';
import { useStorageCache } from '../storage/use-storage-cache.ts';
import { Surface } from '../surface.tsx';
import { useText } from '../text.ts';
import type { GameParts } from './entry.ts';
import { Screens, type HandleProp } from './screens.tsx';
import { CachedScope } from './stored.tsx';
import { useSaveKey } from './use-open-session.ts';
import { useSideGames, type GameLink } from './use-side-games.ts';

export interface LocalGameProps<Config, Move, View> extends GameProps<Config, View, Move> {
  parts: GameParts<Config, Move, View>;
  /** Plays a link's settings beside the player's own game, under a bar that leads back to it. */
  link?: GameLink<Config>;
  /** Opens today's challenge beside the player's own game, and is called once it has. */
  onDailyOpened?: () => void;
}

/** Plays any game in the page: its session, its save, and the way between setup and play. */
export const LocalGame = /* @__PURE__ */ withRef(function LocalGame<Config, Move, View>({
  ref,
  ...props
}: LocalGameProps<Config, Move, View>): ReactElement {
  const { parts, saveKey = parts.game.id } = props;
  const fault = findPropFault(parts, props);
  const { locale, theme, sound, messages, className, style } = fault
    ? soundProps(parts, props)
    : props;
  return (
    <ParlourProvider {...{ locale, theme, sound, messages }}>
      <Surface
        className={className ? `parlour-game ${className}` : 'parlour-game'}
        style={style}
        data-game={parts.game.id}
      >
        {fault ? (
          <Fault fault={fault} useOwnText={parts.useText} />
        ) : (
          <Saving
            key={sessionKey(parts.game.id, { ...props, saveKey })}
            {...props}
            saveKey={saveKey}
            link={props.locked ? undefined : props.link}
            handle={ref}
          />
        )}
      </Surface>
    </ParlourProvider>
  );
});

/** Says, in place of the game, which prop or setting is wrong and why. */
function Fault(props: { fault: PropFault; useOwnText: GameParts['useText'] }): ReactElement {
  const { fault, useOwnText } = props;
  const { name, reason, expected } = fault;
  const t = useText();
  const explain = useExplanation(useOwnText());
  return (
    <Notice reason={reason}>
      {expected
        ? t('badProp', { name, expected })
        : `${t('badConfig', { why: explain(reason) })} (${name})`}
    </Notice>
  );
}

type InnerProps<Config, Move, View> = Omit<LocalGameProps<Config, Move, View>, 'ref'> &
  HandleProp<Config, Move, View>;

function Saving<Config, Move, View>(props: InnerProps<Config, Move, View>): ReactElement {
  const cache = useStorageCache(props.storage);
  const saveKey = useSaveKey(props.saveKey ?? null, cache);
  const features = useSameJson(props.features);
  return (
    <CachedScope saveKey={saveKey ?? null} cache={cache}>
      <FeaturesContext.Provider value={features}>
        <ComponentsContext.Provider value={props.components}>
          <GameInPlay {...props} {...{ saveKey, cache }} />
        </ComponentsContext.Provider>
      </FeaturesContext.Provider>
    </CachedScope>
  );
}

/** Gives the screens the session of the player's own game, of a link's, or of a side game. */
function GameInPlay<Config, Move, View>(
  props: InnerProps<Config, Move, View> & { cache: StorageCache | null },
): ReactElement {
  const { parts, link, saveKey, players } = props;
  const explain = useExplanation(parts.useText());
  const latest = useLatest(props);
  // What the host gave is never overruled by an earlier visit's choices.
  const remembers = Object.keys(props.config ?? {}).length === 0 && !termsOf(props);
  const games = useSideGames(link, saveKey !== undefined, remembers);

  // They are all kept, so that an unsaved game too outlasts a visit to another.
  const [sessions] = useState(() => new Map<string, Result<LocalSession<Config, Move, View>>>());
  const key = JSON.stringify([games.side, link?.config]);
  const options =
    games.side === null ? { ...props, config: link?.config ?? props.config } : { players };
  const seated = remembers && !link && games.side === null ? parts.firstPlayers : players;
  const created =
    sessions.get(key) ?? createHostedSession(parts, { ...options, players: seated }, latest);
  sessions.set(key, created);

  if (parts.Daily && props.onDailyOpened) {
    const open = (config: Config): void => {
      games.goTo('daily', { config, players: unnamedPlayers(parts.game.seats.min) });
      props.onDailyOpened?.();
    };
    return (
      <Boundary onLeave={props.onDailyOpened}>
        {games.isReady && <parts.Daily onReady={open} />}
      </Boundary>
    );
  }
  if (!created.ok) {
    return <Fault fault={{ name: 'config', reason: created.reason }} useOwnText={parts.useText} />;
  }
  const sideKey = saveKey && games.side !== null ? `${saveKey}:${games.side}` : saveKey;
  const linked = link && parts.game.parseConfig(link.config);
  return (
    <Screens
      key={key}
      {...props}
      {...{ games, explain }}
      session={created.value}
      saveKey={games.isReady ? sideKey : undefined}
      terms={termsOf(options)}
      linked={linked?.ok ? linked.value : undefined}
      keepsDraft={remembers && !parts.startsAtOnce && !link && games.side === null}
    />
  );
}
