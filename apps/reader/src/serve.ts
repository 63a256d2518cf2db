import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { decodeLeniently } from '@parlour/book';
import { makeDraftPicture } from '@parlour/book-compiler';
import send from 'send';
import { printable } from './printable.ts';

const EVENTS = '/__parlour-books/events';
const SCRIPT = '/__parlour-books/reload.js';

/** Only a page in view listens, since a browser allows a site six connections in all. */
const RELOAD = `{
  const edition = new URL(document.currentScript.src).search.slice(1);
  let events;
  const listen = () => {
    events?.close();
    if (!document.hidden) {
      events = new EventSource('${EVENTS}');
      events.onmessage = ({ data }) => data === edition || location.reload();
    }
  };
  document.addEventListener('visibilitychange', listen);
  listen();
}`;

const WAITING = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Library</title><p>The library is not built yet. The terminal says how it is going.</p>`;

const MAP_LINK = `<nav aria-label="Preview" style="padding:.75rem;text-align:center;font:1rem system-ui"><a href="story-map.html" style="color:inherit">Story map</a></nav>`;

interface Preview {
  port: number;
  /** Reloads the pages that are open. */
  reload(): void;
  close(): void;
}

/** Serves a site while it is being worked on. */
export async function serve(site: string, host: string, port: number): Promise<Preview> {
  const listeners = new Set<ServerResponse>();
  let edition = Date.now();

  function sendPage(response: ServerResponse, status: number, html: string): void {
    response.writeHead(status, { 'Content-Type': 'text/html; charset=utf-8' });
    response.end(`${html}<script src="${SCRIPT}?${edition}"></script>`);
  }

  /** One of the reader's own pages, or a story's map. Anything else, odd addresses included, is left to `send`. */
  async function pageAt(pathname: string, query: string): Promise<string | null> {
    try {
      const name = decodeURIComponent(pathname).replace(/\/$/, '/index.html');
      const kind = /\/(index|print|read|story-map|story-jump)(?:(?<=read)-[^/]+)?\.html$/.exec(
        name,
      )?.[1];
      if (!kind || /[/\\]\./.test(name)) {
        return null;
      }
      const map = path.join(site, path.dirname(name), 'story-map.json');
      if (!kind.startsWith('story')) {
        const page = await readFile(path.join(site, name), 'utf8');
        return kind !== 'print' && existsSync(map) ? page + MAP_LINK : page;
      }
      const { jumpPage, mapPage } = await import('./story-map.ts');
      const story = JSON.parse(await readFile(map, 'utf8'));
      return kind === 'story-map' ? mapPage(story) : jumpPage(story, new URLSearchParams(query));
    } catch {
      return null;
    }
  }

  async function pictureAt(pathname: string): Promise<string | null> {
    const name = decodeLeniently(pathname);
    return /\.(webp|jpe?g|gif)$/.test(name)
      ? makeDraftPicture(site, name).catch(({ message }: Error) => {
          console.error(printable(`error: ${name} cannot be read as a picture (${message}).`));
          return null;
        })
      : null;
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [, pathname = '', query = ''] = /^([^?]*)(.*)/s.exec(request.url ?? '') ?? [];
    response.setHeader('Cache-Control', 'no-cache');
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (pathname === EVENTS) {
      response.writeHead(200, { 'Content-Type': 'text/event-stream' });
      response.write(`data: ${edition}\n\n`);
      listeners.add(response);
      response.on('close', () => listeners.delete(response));
    } else if (pathname === SCRIPT) {
      response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(RELOAD);
    } else if (!existsSync(path.join(site, 'index.html'))) {
      sendPage(response, 503, WAITING);
    } else {
      const page = await pageAt(pathname, query);
      if (page !== null) {
        return sendPage(response, 200, page);
      }
      const picture = await pictureAt(pathname);
      if (picture !== null) {
        const file = encodeURI(path.basename(picture));
        return void send(request, file, { root: path.dirname(picture), cacheControl: false }).pipe(
          response,
        );
      }
      send(request, pathname, { root: site, dotfiles: 'ignore', cacheControl: false })
        .on('directory', () => {
          const folder = `/${pathname.replace(/^[/\\]+/, '')}/`;
          response.writeHead(302, { Location: folder + query }).end();
        })
        .pipe(response);
    }
  }

  const server = createServer((request, response) => {
    answer(request, response).catch(() => response.destroy());
  });
  await new Promise<void>((resolve, reject) => {
    server.once('error', reject).listen(port, host, resolve);
  }).catch(({ code, message }: NodeJS.ErrnoException) => {
    throw new Error(
      code === 'EADDRINUSE'
        ? `Port ${port} is in use. Choose another with --port.`
        : `Cannot listen on ${host}, port ${port} (${code ?? message}). Check --host and --port.`,
    );
  });
  return {
    port: (server.address() as AddressInfo).port,
    reload() {
      edition += 1;
      listeners.forEach((listener) => listener.write(`data: ${edition}\n\n`));
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
