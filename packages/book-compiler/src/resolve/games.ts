import type { Game } from '@parlour/core';
import type { Embed } from '../model.ts';
import { digestOf } from '../cache/digest.ts';
import { readArgument } from '../directives.ts';
import { quote } from '../fault.ts';
import { bookDeckOf, findBookGame, namesOf, readFight, type Playthings } from './book-games.ts';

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
  playthings: Playthings,
): (argument: string) => Embed | string {
  const seen = new Map<string, number>();
  function read(argument: string): Omit<Embed, 'save'> | string {
    const fight = readFight(argument, playthings);
    if (fight) {
      return fight;
    }
    const { name, settings, stray } = readArgument(argument);
    const game = games.find(({ id }) => foldName(id) === foldName(name));
    if (!game) {
      const own = findBookGame(name, playthings);
      const names = [...games.map(({ id }) => id), ...namesOf(playthings)];
      if (own && (settings.length > 0 || stray)) {
        return `${quote(name)} has no settings.`;
      }
      return own ?? `There is no game ${quote(name)}. The games are: ${names.join(', ')}.`;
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
    const deck = bookDeckOf(game.id, config);
    const parsed = game.parseConfig(deck ? { ...config, deck: undefined } : config);
    if (!parsed.ok) {
      return explain(game, config, parsed.reason, known);
    }
    return { game: game.id, config: deck ? { ...config, deck } : config };
  }
  return (argument) => {
    const embed = read(argument);
    if (typeof embed === 'string') {
      return embed;
    }
    const kind = `${embed.game}-${digestOf(Object.entries(embed.config).sort()).slice(0, 8)}`;
    seen.set(kind, (seen.get(kind) ?? 0) + 1);
    return { ...embed, save: `${kind}-${seen.get(kind)}` };
  };
}
