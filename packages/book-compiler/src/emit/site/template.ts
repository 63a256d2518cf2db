import { variablesOf, type Look } from '@parlour/book';
import type { Words } from '../words.ts';
import { escape, markup, type Html } from './html.ts';

export interface Page {
  /** The way from the page to the site's root, ending in a slash. */
  root: string;
  /** From the site's root, as a URL. A page without one is not for search engines. */
  address?: string;
  kind: 'website' | 'book' | 'article';
  title: string;
  description: string;
  lang: string | undefined;
  /** From the site's root, as are the stylesheets. */
  cover: string | undefined;
  styles: string[];
  /** What shows until the script has run, and without one. */
  body: Html;
  data: object;
  /** It carries the files that would hold up its first paint, in place of linking to them. */
  isWhole?: boolean;
}

/** What all of a site's pages are made with. */
export interface Site {
  template: string;
  /** The same, with those files within it. */
  wholeTemplate: string;
  /** Its address, ending in a slash. */
  url: string | undefined;
  name: string;
}

export const styleOf = (look: Look | undefined): string | undefined =>
  look &&
  Object.entries(variablesOf(look))
    .map((pair) => pair.join(':'))
    .join(';');

/** Shown only if the reader's script has failed to load. */
export const retry = (href: string, t: Words): Html =>
  markup`<p class="parlour-plain-failure" hidden>${t('scriptFailed')} <a href="${href}">${t('retry')}</a></p>`;

function headOf({ url, name }: Site, page: Page): Html {
  const { root, address, kind, title, description, cover } = page;
  const canonical = url && address && url + address;
  const shared = {
    type: kind,
    title,
    description,
    site_name: name,
    url: canonical,
    image: cover && (url ?? root) + cover,
  };
  return markup`
    <title>${title}</title>
    ${description && markup`<meta name="description" content="${description}">`}
    ${!address && markup`<meta name="robots" content="noindex">`}
    ${canonical && markup`<link rel="canonical" href="${canonical}">`}
    ${Object.entries(shared).map(([key, value]) => value && markup`<meta property="og:${key}" content="${value}">`)}`;
}

export function fill(site: Site, page: Page): string {
  const { root, lang, styles, body, data } = page;
  const json = JSON.stringify({ root, ...data }).replaceAll('<', '\\u003c');
  const links = styles.map((href) => markup`<link rel="stylesheet" href="${root + href}">`);
  const parts: Record<string, string> = {
    '<html': `<html lang="${escape(lang ?? 'en')}">`,
    '<titl': headOf(site, page).source,
    '</hea': markup`${links}</head>`.source,
    // A page that is opened from disk is refused a stylesheet that asks for CORS.
    'rel="': 'rel="stylesheet"',
    '<div ': `<div id="root">${body.source}</div><script type="application/json" id="parlour-page">${json}</script>`,
  };
  // In one pass, so that an author's words are never taken for a part of the template.
  return (page.isWhole ? site.wholeTemplate : site.template).replace(
    /<html[^>]*>|<title>.*?<\/title>|<\/head>|rel="stylesheet" crossorigin|<div id="root"><\/div>|\b(src=|href=|url\()"\.\//g,
    (found, name) => (name ? `${name}"${escape(root)}` : (parts[found.slice(0, 5)] ?? found)),
  );
}

/** Moves a template's stylesheets and plain scripts into it. On a slow line each would cost a round trip. */
export function withFilesInside(template: string, read: (name: string) => string): string {
  return template
    .replace(
      /<script src="\.\/([^"]+)"><\/script>(?=\s*<script type="module")/,
      (_, name: string) => `<script>${read(name)}</script>`,
    )
    .replace(
      /<link rel="stylesheet"(?: crossorigin)? href="\.\/(([^"]*\/)?[^"/]+)">/g,
      (_, name: string, folder = '') =>
        `<style>${read(name).replace(/url\(\.\/([^)]+)\)/g, `url("./${folder}$1")`)}</style>`,
    );
}
