// One visit to a chapter, from its top to its end. The reducer and the check both go by this.
import { holds, type Names } from './condition.ts';
import { ENERGY, FIRST_ENERGY, isChallenge, isFight, type StoryChapter } from './story.ts';

export const FIRST_NAMES: Names = new Map([[ENERGY, FIRST_ENERGY]]);

/** What the reader did at a line. Each is asked as the line is reached. */
export interface Deeds {
  hasWon(line: number): boolean;
  /** Asked only at a gate that is shut and not strict. */
  wasLetThrough(line: number): boolean;
  energyAfter(line: number, before: number): number;
}

export interface Walk {
  names: Map<string, number>;
  /** The numbers of the lines that were reached. */
  shown: number[];
  /** Stretches of top-level elements that are not shown, each from its first to just past its last. */
  hidden: [from: number, to: number][];
  /** Numbers of lines: the choices on offer, the gate that is shut, and the ending. */
  choices: number[];
  gate: number | null;
  ending: number | null;
}

const LARGEST = 1e9;

export function change(names: Map<string, number>, name: string, value: number): void {
  names.set(name, Math.max(name === ENERGY ? 0 : -LARGEST, Math.min(value, LARGEST)));
}

/** The `else` or `end` that closes the branch which begins at a line. */
function endOfBranch({ lines }: StoryChapter, start: number): number {
  let depth = 0;
  for (let place = start + 1; place < lines.length; place += 1) {
    const kind = lines[place]?.kind;
    if (depth === 0 && (kind === 'else' || kind === 'end')) {
      return place;
    }
    depth += kind === 'if' ? 1 : kind === 'end' ? -1 : 0;
  }
  return lines.length;
}

export function walk(chapter: StoryChapter, before: Names, deeds: Deeds): Walk {
  const { lines, blocks } = chapter;
  const names = new Map(before);
  const result: Walk = { names, shown: [], hidden: [], choices: [], gate: null, ending: null };
  const hide = (after: number, until: number): void =>
    void result.hidden.push([(lines[after]?.at ?? blocks) + 1, lines[until]?.at ?? blocks]);

  for (let place = 0; place < lines.length; place += 1) {
    const line = lines[place];
    if (line?.kind === 'else' || (line?.kind === 'if' && !holds(line.condition, names))) {
      const end = endOfBranch(chapter, place);
      hide(place, end);
      place = end;
    }
    if (!line || line.kind === 'if' || line.kind === 'else' || line.kind === 'end') {
      continue;
    }
    result.shown.push(place);
    if (line.kind === 'set') {
      change(names, line.name, line.value);
    } else if (line.kind === 'add') {
      change(names, line.name, (names.get(line.name) ?? 0) + line.amount);
    } else if (line.kind === 'choice') {
      result.choices.push(place);
    } else if (isChallenge(line)) {
      if (isFight(line)) {
        change(names, ENERGY, deeds.energyAfter(place, names.get(ENERGY) ?? 0));
      }
      if (line.gives !== undefined && deeds.hasWon(place)) {
        change(names, line.gives, 1);
      }
    } else if (line.kind === 'ending') {
      // Words may follow an ending, up to the next line.
      result.hidden.push([lines[place + 1]?.at ?? blocks, blocks]);
      return { ...result, choices: [], ending: place };
    } else if (
      line.kind === 'gate' &&
      !holds(line.condition, names) &&
      (line.isStrict || !deeds.wasLetThrough(place))
    ) {
      hide(place, lines.length);
      return { ...result, gate: place };
    }
  }
  return result;
}
