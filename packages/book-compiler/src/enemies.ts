import { decodeLeniently } from '@parlour/book';
import { canBeBeaten, parseEnemy, type Enemy } from '@parlour/magic-combat';
import { blocksOf, runsOf, type Chapter, type PictureRun } from './blocks.ts';
import type { BookFiles } from './book-files.ts';
import { quote, type Warn } from './fault.ts';
import { isRecord, readJson } from './json-file.ts';
import type { Published } from './pictures.ts';

const FILE = 'enemy_metadata.json';

export interface Foe {
  /** Its name, which outlasts a new export as its key does not. Namesakes are numbered. */
  id: string;
  key: string;
  stats: Enemy;
}

export async function readEnemies(files: BookFiles, warn: Warn): Promise<Foe[]> {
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
  foes: Foe[],
  chapters: Chapter[],
  published: Map<PictureRun, Published>,
  manuscript: string,
  warn: Warn,
): Map<PictureRun, Foe> {
  const bound = new Map<PictureRun, Foe>();
  const byName = new Map([...foes].reverse().map((foe) => [foldName(foe.stats.name), foe]));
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
      const foe = byName.get(foldName(block.argument));
      if (foe && above && published.has(above)) {
        bound.set(above, foe);
      } else {
        const why = foe ? 'has no picture above it' : `names no valid enemy in ${FILE}`;
        warn(
          manuscript,
          `In ${quote(chapter.title)}, ${quote(`[[enemy: ${block.argument}]]`)} ${why}.`,
        );
      }
    }
  }

  // A named enemy's key may by now belong to another picture.
  const named = new Set(bound.values());
  const byKey = new Map<string, Foe>();
  const exact = new Set([...published.values()].map(({ exported }) => foldKey(exported)));
  for (const foe of foes.filter((each) => !named.has(each))) {
    // A key without a picture of just that name means its twin, as PNG or as JPEG.
    const key = foldKey(foe.key);
    byKey.set(exact.has(key) ? key : stemOf(key), foe);
  }
  for (const [run, { exported }] of published) {
    const key = foldKey(exported);
    const foe = bound.get(run) ?? byKey.get(key) ?? byKey.get(stemOf(key));
    if (foe) {
      bound.set(run, foe);
    }
  }
  const shown = new Set(bound.values());
  for (const { key, stats } of foes.filter((foe) => !shown.has(foe))) {
    warn(
      FILE,
      `The enemy ${quote(stats.name)} has no picture: the book shows no ${key} that is free. Type [[enemy: ${stats.name}]] under its picture.`,
    );
  }
  return bound;
}
