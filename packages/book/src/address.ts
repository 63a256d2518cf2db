/** A spot in a book. `picture` or `at` says where in the tab. */
export interface Address {
  /** The tab, from 0. */
  chapter: number;
  /** Counted through the whole book, from 0. */
  picture?: number;
  /** The chapter's block, from 0. A fraction says how far into it. */
  at?: number;
  /** Words to mark there. */
  find?: string;
  /** The title page shows above the first chapter. No link says so. */
  hasTitlePage?: boolean;
}

/** A link to a spot, such as `#chapter=3`. Links count chapters from 1, as readers do. */
export function formatAddress({ chapter, at, find }: Address): string {
  const fields = Object.entries({ chapter: chapter + 1, at, find });
  const given = fields.filter(
    (field): field is [string, string | number] => field[1] !== undefined,
  );
  return `#${given.map(([name, value]) => `${name}=${encodeURIComponent(value)}`).join('&')}`;
}

/** A mistyped escape stays as it was typed. */
export function decodeLeniently(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });
}

/** `null` if the hash names none of the tabs. */
export function parseAddress(hash: string, tabs: number): Address | null {
  const field = (name: string): string | undefined => {
    const value = new RegExp(`[#&]${name}=([^&]+)`).exec(hash)?.[1];
    return value && decodeLeniently(value);
  };
  const chapter = Number(field('chapter')) - 1;
  const at = Number(field('at'));
  if (!Number.isInteger(chapter) || chapter < 0 || chapter >= tabs) {
    return null;
  }
  return { chapter, at: at >= 0 && at < Infinity ? at : undefined, find: field('find') };
}
