import type { Game } from '@parlour/core';
import type { Embed } from '../model.ts';
import { digestOf } from '../cache/digest.ts';
import { readArgument } from '../directives.ts';
import { quote } from '../fault.ts';

/** What the compiler needs of a game to check a `[[game: …]]` line. */
export type EmbeddableGame = Pick<
  Game<unknown, unknown, unknown, unknown>,
  'id' | 'version' | 'parseConfig'
>;

const foldName = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

function explain(
  game: EmbeddableGame,
  config: Record<string, unknown>,
  reason: string,
  known: string[],
): string {
  const names = Object.keys(config);
  const isUnknown = (name: string): boolean => {
    const alone = game.parseConfig({ [name]: config[name] });
    return !alone.ok && alone.reason === 'unknown-setting';
  };
  const unknown = names.find(isUnknown);
  if (unknown) {
    return `${game.id} has no setting ${quote(unknown)}. It has ${known.join(', ')}.`;
  }
  const bad = names.find((name) => reason.replaceAll('-', '') === `bad${name.toLowerCase()}`);
  return bad
    ? `${game.id} does not take ${JSON.stringify(config[bad])} for ${bad}.`
    : `${game.id} refuses these settings: ${reason.replaceAll('-', ' ')}.`;
}

/** Gives a function that turns a game directive's argument into a game, or says what is wrong with it. */
export function embedReader(
  games: readonly EmbeddableGame[],
): (argument: string) => Embed | string {
  const seen = new Map<string, number>();
  return (argument) => {
    const { name, settings, stray } = readArgument(argument);
    const game = games.find(({ id }) => foldName(id) === foldName(name));
    if (!game) {
      return `There is no game ${quote(name)}. The games are: ${games.map(({ id }) => id).join(', ') || 'none'}.`;
    }
    if (stray) {
      return `${quote(stray)} is not a setting. Write each as name=value.`;
    }
    const defaults = game.parseConfig({});
    const known = defaults.ok ? Object.keys(defaults.value ?? {}) : [];
    const config = Object.fromEntries(
      settings.map(([typed, value]) => [
        known.find((each) => each.toLowerCase() === typed.toLowerCase()) ?? typed,
        value,
      ]),
    );
    const parsed = game.parseConfig(config);
    if (!parsed.ok) {
      return explain(game, config, parsed.reason, known);
    }
    const kind = `${game.id}-${digestOf(Object.entries(config).sort()).slice(0, 8)}`;
    seen.set(kind, (seen.get(kind) ?? 0) + 1);
    return { game: game.id, config, save: `${kind}-${seen.get(kind)}` };
  };
}
