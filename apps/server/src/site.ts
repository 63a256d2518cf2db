import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { RequestListener, ServerResponse } from 'node:http';
import path from 'node:path';
import type { Rooms } from '@parlour/rooms-server';
import helmet from 'helmet';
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

function reply(response: ServerResponse, status: number, type: string, body: string): void {
  response
    .writeHead(status, { 'Content-Type': `${type}; charset=utf-8`, 'Cache-Control': 'no-store' })
    .end(body);
}

/** Serves the built arcade. Only files listed at the start can be fetched, whatever a path says. */
export function serveSite(folder: string, health: Rooms['health']): RequestListener {
  const page = readFileSync(path.join(folder, 'index.html'), 'utf8');
  const roomPage = readFileSync(path.join(folder, 'room/index.html'), 'utf8');
  const secure = securityHeaders(page);
  const files = sirv(folder, {
    etag: true,
    gzip: true,
    brotli: true,
    setHeaders(response, pathname) {
      const isNamedByContent = pathname.startsWith('/assets/');
      response.setHeader(
        'Cache-Control',
        isNamedByContent ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
    },
  });

  return (request, response) =>
    secure(request, response, () => {
      const [pathname = ''] = (request.url ?? '').split('?');
      if (request.method !== 'GET' && request.method !== 'HEAD') {
        response.setHeader('Allow', 'GET, HEAD');
        reply(response, 405, 'text/plain', 'Only GET and HEAD are served.');
      } else if (pathname === '/health') {
        const state = health();
        reply(response, state.ok ? 200 : 503, 'application/json', JSON.stringify(state));
      } else if (pathname === '/rooms.json') {
        reply(response, 200, 'application/json', '{"rooms":true}');
      } else if (/^\/room\/[^/]+\/?$/.test(pathname)) {
        reply(response, 200, 'text/html', roomPage);
      } else {
        // Nothing here is large enough to need ranges, and sirv throws on a backward one.
        delete request.headers.range;
        files(request, response, () => reply(response, 404, 'text/html', page));
      }
    });
}
