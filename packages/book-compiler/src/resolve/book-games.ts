import type { Book } from '@parlour/book';
import { quote } from '../fault.ts';
import type { Embed } from '../model.ts';
import { titleCase } from '../sources/meta.ts';
import type { BookEnemy } from './enemies.ts';

/** What a book has of its own to play with. */
export interface Playthings {
  enemies: BookEnemy[];
  contents: Book['contents'];
}

type Found = Omit<Embed, 'save'> | string;

const CONTENTS_GAMES = ['word-cloud', 'anagrams', 'fill-the-gaps', 'memory-images', 'order-images'];
const FIGHT = /^(?:fight|magic[ _-]?combat)\b[ :]*(?:enemy ?=)?(.+)$/i;

const fold = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

const fightWith = ({ id, stats }: BookEnemy): Found => ({
  game: 'fight',
  name: stats.name,
  config: { id, stats },
});

export const namesOf = ({ contents }: Playthings): string[] => [
  ...CONTENTS_GAMES,
  ...contents.map(({ name }) => name),
  'fight <an enemy’s name>',
];

/** A line such as `fight The Oven Newt`. An enemy's name is free text, so it is no list of settings. */
export function readFight(argument: string, { enemies }: Playthings): Found | undefined {
  const named = FIGHT.exec(argument)?.[1];
  const isPlainCombat =
    /^magic/i.test(argument) && !/enemy ?=/i.test(argument) && argument.includes('=');
  const enemy = enemies.find(({ stats }) => fold(stats.name) === fold(named ?? ''));
  if (enemy || isPlainCombat || !(named || fold(argument) === 'fight')) {
    return enemy && fightWith(enemy);
  }
  const known = enemies.map(({ stats }) => quote(stats.name)).join(', ') || 'none';
  return `Name one of the enemies in enemy_metadata.json. They are: ${known}.`;
}

/** One of the Contents games, the author's own, or an enemy by its bare name. */
export function findBookGame(name: string, { enemies, contents }: Playthings): Found | undefined {
  const game = CONTENTS_GAMES.find((id) => fold(id) === fold(name));
  const own = contents.find((each) => fold(each.name) === fold(name));
  const enemy = enemies.find(({ stats }) => fold(stats.name) === fold(name));
  if (game) {
    return { game, name: titleCase(game.replaceAll('-', ' ')), config: {} };
  }
  return own
    ? { game: 'own-game', name: own.name, config: { href: own.href } }
    : enemy && fightWith(enemy);
}

/** Pairs from the book's words or pictures, whose cards the reader deals from what has been read. */
export function bookDeckOf(game: string, { deck }: Record<string, unknown>): string | undefined {
  const kind = /^(?:book-?)?(word|picture|image)s?$/i.exec(String(deck))?.[1]?.toLowerCase();
  return game === 'memory-pairs' && kind ? (kind === 'word' ? 'words' : 'pictures') : undefined;
}
