import type { Result } from '@parlour/core';

/** Why a file could not be used. The reason is a code that the text explains. */
export class LoadFailure extends Error {
  constructor(readonly reason: string) {
    super(reason);
  }
}

/** The folder that a URL names, whether or not it ends in a slash or in one of the folder's files. */
export function folderAt(url: string): string {
  const folder = new URL(url, document.baseURI);
  const own = /\/((books\/)?manifest\.json|book\.json|index\.html)?$/;
  folder.pathname = `${folder.pathname.replace(own, '')}/`;
  return new URL('.', folder).href;
}

async function fetchText(url: string): Promise<string> {
  const unreachable = (): never => {
    throw new LoadFailure('book-unreachable');
  };
  // A rebuilt book keeps its file names, so a stored copy may belong to an older edition.
  const response = await fetch(url, { cache: 'no-cache' }).catch(unreachable);
  if (response.status === 404) {
    throw new LoadFailure('book-missing');
  }
  return response.ok ? response.text().catch(unreachable) : unreachable();
}

function valueOf<T>(result: Result<T>): T {
  if (!result.ok) {
    throw new LoadFailure(result.reason);
  }
  return result.value;
}

export async function fetchJson<T>(url: string, parse: (json: unknown) => Result<T>): Promise<T> {
  const text = await fetchText(url);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new LoadFailure('book-corrupt');
  }
  return valueOf(parse(json));
}

/** A chapter or poem. The compiler has cleaned it, but another origin's word is not taken for that. */
export async function fetchMarkup(url: string): Promise<string> {
  const html = await fetchText(url);
  return new URL(url).origin === location.origin ? html : (await import('./clean.ts')).clean(html);
}
