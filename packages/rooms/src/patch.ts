/** `[value]` replaces. An object patches the entries that it names, and leaves the rest. */
export type Patch = [unknown] | { [key: string]: Patch };

type Tree = Record<string, unknown>;

const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null;

/** What turns one JSON value into another, or `null` if they are equal. */
export function diff(from: unknown, to: unknown): Patch | null {
  if (from === to) {
    return null;
  }
  if (!isTree(from) || !isTree(to) || Array.isArray(from) !== Array.isArray(to)) {
    return [to];
  }
  const keys = Array.isArray(to) ? null : Object.keys(to);
  const size = keys?.length ?? (to.length as number);
  // A list may grow, so that each join sends a class one member rather than all of them.
  if (keys ? size !== Object.keys(from).length : size < (from.length as number)) {
    return [to];
  }
  let patch: Record<string, Patch> | null = null;
  for (let at = 0; at < size; at += 1) {
    const key = keys?.[at] ?? at;
    if (keys && (key === '__proto__' || !Object.hasOwn(from, key))) {
      return [to];
    }
    const change = from[key] === to[key] ? null : diff(from[key], to[key]);
    if (change) {
      (patch ??= {})[key] = change;
    }
  }
  return patch;
}

/** Shares all that is unchanged, so that a screen redraws only what is not. */
export function applyPatch<T>(value: T, patch: Patch | null): T {
  if (patch === null || Array.isArray(patch)) {
    return patch ? (patch[0] as T) : value;
  }
  const copy = (Array.isArray(value) ? [...value] : { ...value }) as Tree;
  for (const [key, change] of Object.entries(patch)) {
    if (key !== '__proto__') {
      copy[key] = applyPatch(copy[key], change);
    }
  }
  return copy as T;
}
