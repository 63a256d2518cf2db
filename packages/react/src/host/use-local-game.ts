import type { Agent, Game, LocalSession } from '@parlour/core';
import { useState } from 'react';
import { useLatest } from '../browser.ts';
import { useFinish } from '../game/use-finish.ts';
import { useOpenSession, useSaveKey } from '../game/use-open-session.ts';
import { useStorageCache } from '../storage/use-storage-cache.ts';
import { findPropFault } from './check-props.ts';
import { createHostedSession, sessionKey, termsOf } from './hosted-session.ts';
import type { GameOptions } from './props.ts';

export interface LocalGameOptions<Config, Move, View> extends GameOptions<Config, View, Move> {
  /** Moves for computer players and the dealer, in a game that has them. */
  agent?: Agent<Move>;
}

/**
 * A game's session, for a site that draws its own screens: saved, in step with other tabs, and
 * paused while the page is hidden. Read it with `useSnapshot`. A bad option throws, naming itself.
 */
export function useLocalGame<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  options: LocalGameOptions<Config, Move, View> = {},
): LocalSession<Config, Move, View> {
  const rules = { game, agent: options.agent };
  const fault = findPropFault(rules, options);
  if (fault) {
    const why = fault.expected ? `must be ${fault.expected}` : `is refused (${fault.reason})`;
    throw new TypeError(`Game "${game.id}": ${fault.name} ${why}.`);
  }
  const latest = useLatest(options);
  const { saveKey: wanted = game.id } = options;
  const key = sessionKey(game.id, { ...options, saveKey: wanted });
  function create(): { key: string; session: LocalSession<Config, Move, View> } {
    const created = createHostedSession(rules, options, latest);
    if (!created.ok) {
      throw new TypeError(`Game "${game.id}" cannot start (${created.reason}).`);
    }
    return { key, session: created.value };
  }
  const [kept, keep] = useState(create);
  if (kept.key !== key) {
    keep(create());
  }
  const cache = useStorageCache(options.storage, key);
  const saveKey = useSaveKey(wanted, cache);
  useOpenSession(kept.session, { saveKey, cache, terms: termsOf(options) });
  useFinish(kept.session, options.onFinish);
  return kept.session;
}
