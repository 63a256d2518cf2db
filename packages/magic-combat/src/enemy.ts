import { findElement, findStrength, type MagicElement, type Strength } from './elements.ts';

/** An enemy with its defaults filled in. It is itself valid input. */
export interface Enemy {
  name: string;
  magicType: MagicElement[];
  physicality: Strength;
  description: string;
  lives: number;
  powerBonus: number;
  magicConfig: {
    /** For each of `magicType`: can the player exploit it? */
    givesWeakness: boolean[];
    /** For each of `magicType`: can it counter the player? */
    givesBonus: boolean[];
    weaknessesCompound: boolean;
    strengthsCompound: boolean;
  };
}

/** An enemy as an author writes it in `enemy_metadata.json`. */
export interface EnemyInput {
  name: string;
  magicType: string | readonly string[];
  physicality: string;
  description?: string;
  lives?: number;
  powerBonus?: number;
  magicConfig?: {
    givesWeakness: readonly boolean[];
    givesBonus: readonly boolean[];
    weaknessesCompound?: boolean;
    strengthsCompound?: boolean;
  };
}

export interface EnemyFault {
  /** Such as `magicType` or `magicConfig.givesBonus`. `enemy` stands for the whole entry. */
  field: string;
  /** In English, for the author: the bad value and the remedy. */
  problem: string;
}

export const MOST_LIVES = 999;
const MOST_POWER = 999;
const MOST_TYPES = 20;
const LONGEST_NAME = 200;
const LONGEST_DESCRIPTION = 20_000;

const USE_ELEMENT =
  'Use one of Water, Trees, Earth, Sun, Wind, Fire, Lightning (or Storm), Lifeforce (or Life), Darkness or Undead';
const USE_PHYSICALITY = 'Use Light, Medium or Heavy';

/** Records a problem with the field in hand. */
type Report = (problem: string) => void;

const isAbsent = (value: unknown): value is null | undefined =>
  value === undefined || value === null;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function quote(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  }
  if (typeof value === 'object' && value !== null) {
    return Array.isArray(value) ? 'a list' : 'an object';
  }
  return typeof value === 'function' ? 'a function' : String(value);
}

function readText(value: unknown, longest: number, report: Report): string {
  if (typeof value !== 'string' && !Number.isFinite(value) && !isAbsent(value)) {
    report(`${quote(value)} is not text. Write it between double quotes`);
    return '';
  }
  const text = String(value ?? '').trim();
  if (text.length > longest) {
    report(`${quote(text)} has ${text.length} characters. Shorten it to ${longest}`);
  }
  return text;
}

function readName(value: unknown, report: Report): string {
  if (isAbsent(value) || (typeof value === 'string' && value.trim() === '')) {
    report('the name is missing. Add one, such as "name": "Marsh Troll"');
  }
  return readText(value, LONGEST_NAME, report);
}

function readTypes(value: unknown, report: Report): MagicElement[] {
  const given: unknown[] = Array.isArray(value) ? Array.from(value) : [value];
  if (isAbsent(value) || given.length === 0) {
    report(`the element is missing. ${USE_ELEMENT}`);
    return [];
  }
  if (given.length > MOST_TYPES) {
    report(`${given.length} elements are too many. List at most ${MOST_TYPES}`);
    return [];
  }
  return given.map((each) => {
    const element = findElement(each);
    if (!element) {
      report(`${quote(each)} is not an element. ${USE_ELEMENT}`);
    }
    return element ?? 'Water';
  });
}

function readPhysicality(value: unknown, report: Report): Strength {
  const physicality = findStrength(value);
  if (!physicality) {
    const fault = isAbsent(value)
      ? 'the physicality is missing'
      : `${quote(value)} is not a physicality`;
    report(`${fault}. ${USE_PHYSICALITY}`);
  }
  return physicality ?? 'Light';
}

function readWhole(value: unknown, min: number, max: number, report: Report): number {
  const number = typeof value === 'string' && /^\s*[+-]?\d+\s*$/.test(value) ? +value : value;
  if (typeof number !== 'number' || !Number.isInteger(number) || number < min || number > max) {
    report(`${quote(value)} will not do. Use a whole number from ${min} to ${max}`);
    return min;
  }
  // JSON has no negative zero.
  return number + 0;
}

function readFlag(value: unknown, report: Report): boolean {
  if (!isAbsent(value) && typeof value !== 'boolean' && value !== 0 && value !== 1) {
    report(`${quote(value)} is neither true nor false. Write one of those, without quotes`);
  }
  return Boolean(value);
}

function readFlags(value: unknown, types: MagicElement[], report: Report): boolean[] {
  if (!Array.isArray(value)) {
    const fault = isAbsent(value) ? 'the list is missing' : `${quote(value)} is not a list`;
    const example = types.map(() => 'true').join(', ') || 'true';
    report(`${fault}. Give true or false for each element of magicType, such as [${example}]`);
    return [];
  }
  return types.map((_, at) => readFlag(value[at], report));
}

function readMagicConfig(
  value: unknown,
  types: MagicElement[],
  at: (field: string) => Report,
): Enemy['magicConfig'] {
  if (!isRecord(value)) {
    if (!isAbsent(value)) {
      at('magicConfig')(
        `${quote(value)} is not an object. Leave it out, or write { "givesWeakness": […], "givesBonus": […] }`,
      );
    }
    return {
      givesWeakness: types.map(() => true),
      givesBonus: types.map(() => true),
      weaknessesCompound: true,
      strengthsCompound: true,
    };
  }
  return {
    givesWeakness: readFlags(value.givesWeakness, types, at('magicConfig.givesWeakness')),
    givesBonus: readFlags(value.givesBonus, types, at('magicConfig.givesBonus')),
    weaknessesCompound: readFlag(value.weaknessesCompound, at('magicConfig.weaknessesCompound')),
    strengthsCompound: readFlag(value.strengthsCompound, at('magicConfig.strengthsCompound')),
  };
}

/** Reads one entry of `enemy_metadata.json`, or lists all that is wrong with it. */
export function parseEnemy(
  input: unknown,
): { ok: true; value: Enemy } | { ok: false; faults: EnemyFault[] } {
  if (!isRecord(input)) {
    const problem = `${quote(input)} is not an enemy. Write an object with name, magicType and physicality`;
    return { ok: false, faults: [{ field: 'enemy', problem }] };
  }
  const faults: EnemyFault[] = [];
  const at =
    (field: string): Report =>
    (problem) =>
      void faults.push({ field, problem });
  const name = readName(input.name, at('name'));
  const magicType = readTypes(input.magicType, at('magicType'));
  const value: Enemy = {
    name,
    magicType,
    physicality: readPhysicality(input.physicality, at('physicality')),
    description: readText(input.description, LONGEST_DESCRIPTION, at('description')),
    lives: readWhole(input.lives ?? 1, 1, MOST_LIVES, at('lives')),
    powerBonus: readWhole(input.powerBonus ?? 0, -MOST_POWER, MOST_POWER, at('powerBonus')),
    magicConfig: readMagicConfig(input.magicConfig, magicType, at),
  };
  return faults.length === 0 ? { ok: true, value } : { ok: false, faults };
}
