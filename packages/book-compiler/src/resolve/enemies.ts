import { decodeLeniently } from '@parlour/book';
import { canBeBeaten, parseEnemy, type Enemy } from '@parlour/magic-combat';
import { blocksOf, runsOf, type Chapter, type PictureRun } from '../model.ts';
import type { BookFiles } from '../sources/book-files.ts';
import { formatDirective } from '../directives.ts';
import { quote, type Warn } from '../fault.ts';
import { isRecord, readJson } from '../sources/json-file.ts';
import type { Published } from './pictures.ts';

const FILE = 'enemy_metadata.json';

export interface BookEnemy {
  /** Its name, which outlasts a new export as its key does not. Namesakes are numbered. */
  id: string;
  key: string;
  stats: Enemy;
}

export async function readEnemies(files: BookFiles, warn: Warn): Promise<BookEnemy[]> {
  const namesakes = new Map<string, number>();
  return Object.entries(await readJson(files, FILE, warn)).flatMap(([key, entry]) => {
    const parsed = parseEnemy(entry);
    const who =
      isRecord(entry) && typeof entry.name === 'string'
        ? `${quote(entry.name)} (${key})`
        : quote(key);
    if (!parsed.ok) {
      for (const { field, problem } of parsed.faults) {
        warn(FILE, `The enemy ${who} is left out. ${field ? `${field}: ` : ''}${problem}`);
      }
      return [];
    }
    const stats = parsed.value;
    if (!canBeBeaten(stats)) {
      warn(
        FILE,
        `The enemy ${who} cannot be beaten from a fresh start. Lower its powerBonus or lives.`,
      );
    }
    const count = (namesakes.get(stats.name) ?? 0) + 1;
    namesakes.set(stats.name, count);
    return { id: count > 1 ? `${stats.name} ${count}` : stats.name, key, stats };
  });
}

const foldName = (name: string): string =>
  name
    .toLowerCase()
    .replace(/["“”„«»'‘’‚]/g, '')
    .replace(/[\s‐‑–-]+/g, ' ')
    .trim();

const foldKey = (key: string): string =>
  decodeLeniently(key)
    .normalize()
    .replaceAll('\\', '/')
    .replace(/^\.?\//, '')
    .toLowerCase();

const stemOf = (key: string): string => key.replace(/\.(png|jpe?g)$/, '');

/** Which enemy each picture shows: by the `[[enemy: Name]]` line under it, or else by its key. */
export function bindEnemies(
  enemies: BookEnemy[],
  chapters: Chapter[],
  published: Map<PictureRun, Published>,
  manuscript: string,
  warn: Warn,
): Map<PictureRun, BookEnemy> {
  const bound = new Map<PictureRun, BookEnemy>();
  const byName = new Map(
    [...enemies].reverse().map((enemy) => [foldName(enemy.stats.name), enemy]),
  );
  for (const chapter of chapters) {
    let above: PictureRun | undefined;
    for (const block of blocksOf(chapter)) {
      above =
        runsOf(block)
          .filter((run) => run.type === 'picture')
          .at(-1) ?? above;
      if (block.type !== 'directive' || block.kind !== 'enemy') {
        continue;
      }
      const enemy = byName.get(foldName(block.argument));
      if (enemy && above && published.has(above)) {
        bound.set(above, enemy);
      } else {
        const why = enemy ? 'has no picture above it' : `names no valid enemy in ${FILE}`;
        warn(
          manuscript,
          `In ${quote(chapter.title)}, ${quote(formatDirective('enemy', block.argument))} ${why}.`,
        );
      }
    }
  }

  // A named enemy's key may by now belong to another picture.
  const named = new Set(bound.values());
  const byKey = new Map<string, BookEnemy>();
  const exact = new Set([...published.values()].map(({ exported }) => foldKey(exported)));
  for (const enemy of enemies.filter((each) => !named.has(each))) {
    // A key without a picture of just that name means its twin, as PNG or as JPEG.
    const key = foldKey(enemy.key);
    byKey.set(exact.has(key) ? key : stemOf(key), enemy);
  }
  for (const [run, { exported }] of published) {
    const key = foldKey(exported);
    const enemy = bound.get(run) ?? byKey.get(key) ?? byKey.get(stemOf(key));
    if (enemy) {
      bound.set(run, enemy);
    }
  }
  const shown = new Set(bound.values());
  for (const { key, stats } of enemies.filter((enemy) => !shown.has(enemy))) {
    warn(
      FILE,
      `The enemy ${quote(stats.name)} has no picture: the book shows no ${key} that is free. Type ${formatDirective('enemy', stats.name)} under its picture.`,
    );
  }
  return bound;
}
