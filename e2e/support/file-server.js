import { once } from 'node:events';
import { createReadStream, existsSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.webp': 'image/webp',
  '.mp3': 'audio/mpeg',
  '.json': 'application/json',
};

/**
 * Serves a folder on loopback as GitHub Pages would: no rewrites, and `404.html` for the rest. A
 * `backend` gets the requests under its path.
 */
export async function serveFiles(folder, base = '', backend) {
  const server = createServer((request, response) => {
    if (backend && request.url.startsWith(backend.path)) {
      void backend.answer(request, response);
      return;
    }
    const { pathname, search } = new URL(request.url, 'http://localhost');
    let file = path.join(folder, decodeURIComponent(pathname.slice(base.length)));
    if (existsSync(file) && statSync(file).isDirectory()) {
      if (!pathname.endsWith('/')) {
        response.writeHead(301, { Location: `${pathname}/${search}` }).end();
        return;
      }
      file = path.join(file, 'index.html');
    }
    if (!pathname.startsWith(base) || !existsSync(file)) {
      response.statusCode = 404;
      file = path.join(folder, '404.html');
    }
    response.setHeader('Access-Control-Allow-Origin', '*');
    response.setHeader('Content-Type', TYPES[path.extname(file)] ?? 'application/octet-stream');
    createReadStream(file)
      .on('error', () => response.end())
      .pipe(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://localhost:${server.address().port}${base}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
