import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Rooms } from '@parlour/rooms-server';
import helmet from 'helmet';
import send from 'send';
import sirv from 'sirv';

function securityHeaders(page: string): ReturnType<typeof helmet> {
  const inlineScripts = [...page.matchAll(/<script>(.*?)<\/script>/gs)].map(
    ([, script = '']) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  return helmet({
    contentSecurityPolicy: {
      directives: {
        scriptSrc: ["'self'", ...inlineScripts],
        styleSrc: ["'self'", "'unsafe-inline'"],
        fontSrc: ["'self'"],
        upgradeInsecureRequests: null,
      },
    },
    // These belong to HTTPS, and a local network has plain HTTP.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
}

function reply(
  response: ServerResponse,
  status: number,
  type: string,
  body: string | Buffer,
): void {
  response
    .writeHead(status, { 'Content-Type': `${type}; charset=utf-8`, 'Cache-Control': 'no-store' })
    .end(body);
}

interface Packed {
  html: string;
  gzip: Buffer;
}

const pack = (html: string): Packed => ({ html, gzip: gzipSync(html) });

function replyPacked(request: IncomingMessage, response: ServerResponse, page: Packed): void {
  const takesGzip = /\bgzip\b/.test(request.headers['accept-encoding'] ?? '');
  if (takesGzip) {
    response.setHeader('Content-Encoding', 'gzip');
  }
  reply(response, 200, 'text/html', takesGzip ? page.gzip : page.html);
}

/** The library's pages use relative addresses, which hold only behind a folder's closing slash. */
const libraryFolders = (site: string): Set<string> =>
  new Set(
    readdirSync(site, { recursive: true, encoding: 'utf8' })
      .map((name) => /^(library(?:\/.+)?)\/index\.html$/.exec(name.split(path.sep).join('/'))?.[1])
      .flatMap((folder) => (folder ? encodeURI(`/${folder}`) : [])),
  );

/** The library's first page, or nothing where the site has no library. */
function hubOf(site: string): string {
  const file = path.join(site, 'library/index.html');
  return existsSync(file) ? readFileSync(file, 'utf8') : '';
}

/** Under `/library/` that is the hub, which tells from the address that a page is missing. */
function notFoundPages(site: string, arcade: string): (pathname: string) => string {
  const hub = hubOf(site);
  return (pathname) =>
    hub && pathname.startsWith('/library/')
      ? hub.replaceAll('"./', `"./${'../'.repeat(pathname.split('/').length - 3)}`)
      : arcade;
}

/** A library may be private to its network, so only the listed sites may show its books. */
function shareBooks(request: IncomingMessage, response: ServerResponse, origins: string[]): void {
  const { origin = '' } = request.headers;
  // A picture or a song is asked for with no origin, and a page that shows it cannot read it.
  response.setHeader('Cross-Origin-Resource-Policy', 'cross-origin');
  if (origins.includes(origin)) {
    response.setHeader('Access-Control-Allow-Origin', origin);
  }
}

/** Serves the built arcade, library and tags. No path leads out of the folder. */
export function serveSite(
  folder: string,
  allowedOrigins: string[],
  health: Rooms['health'],
): RequestListener {
  const page = readFileSync(path.join(folder, 'index.html'), 'utf8');
  // Marked, so that the page need not ask whether there are rooms.
  const roomPage = (name: string): Packed =>
    pack(
      readFileSync(path.join(folder, 'room', name), 'utf8').replace('<body ', '<body data-rooms '),
    );
  const [entrance, joining] = [roomPage('index.html'), roomPage('join.html')];
  const secure = securityHeaders(page + hubOf(folder));
  const folders = libraryFolders(folder);
  const notFound = notFoundPages(folder, readFileSync(path.join(folder, '404.html'), 'utf8'));
  const files = sirv(folder, {
    etag: true,
    gzip: true,
    brotli: true,
    setHeaders(response, pathname) {
      const isNamedByContent = /^(\/library|\/elements)?\/assets\//.test(pathname);
      response.setHeader(
        'Cache-Control',
        isNamedByContent ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
      if (pathname.startsWith('/library/')) {
        response.appendHeader('Vary', 'Origin');
      }
      // The tags are there for other sites to load.
      if (pathname.startsWith('/elements/')) {
        response.setHeader('Access-Control-Allow-Origin', '*');
        response.setHeader('Cross-Origin-Resource-Policy', 'cross-origin');
      }
    },
  });

  return (request, response) =>
    secure(request, response, () => {
      const [pathname = ''] = (request.url ?? '').split('?');
      if (pathname.startsWith('/library/') && allowedOrigins.length > 0) {
        shareBooks(request, response, allowedOrigins);
      }
      if (request.method !== 'GET' && request.method !== 'HEAD') {
        response.setHeader('Allow', 'GET, HEAD');
        reply(response, 405, 'text/plain', 'Only GET and HEAD are served.');
      } else if (pathname === '/health') {
        const state = health();
        reply(response, state.ok ? 200 : 503, 'application/json', JSON.stringify(state));
      } else if (pathname === '/rooms.json') {
        reply(response, 200, 'application/json', '{"rooms":true}');
      } else if (/^\/room(\/[^/]+)?\/?$/.test(pathname)) {
        replyPacked(request, response, /^\/room\/?$/.test(pathname) ? entrance : joining);
      } else if (folders.has(pathname)) {
        // Relative, since a proxy may serve us under a path of its own.
        const query = request.url?.slice(pathname.length);
        response.writeHead(302, { Location: `./${path.posix.basename(pathname)}/${query}` }).end();
      } else if (pathname.endsWith('.mp3')) {
        // iOS plays a song only from a server that answers ranges, and sirv misreads some.
        send(request, pathname, { root: folder }).pipe(response);
      } else {
        delete request.headers.range;
        files(request, response, () => reply(response, 404, 'text/html', notFound(pathname)));
      }
    });
}
