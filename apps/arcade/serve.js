import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import compression from 'compression';
import sirv from 'sirv';

const site = new URL('dist/', import.meta.url);
const { PORT = '3000', HOST = '127.0.0.1' } = process.env;
const compress = compression();
const files = sirv(fileURLToPath(site), {
  etag: true,
  setHeaders(response, path) {
    const isNamedByContent = path.startsWith('/assets/');
    response.setHeader(
      'Cache-Control',
      isNamedByContent ? 'max-age=31536000, immutable' : 'no-cache',
    );
  },
  onNoMatch(_, response) {
    response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' });
    response.end(readFileSync(new URL('404.html', site)));
  },
});

const server = createServer((request, response) =>
  compress(request, response, () => files(request, response)),
);
server.on('error', (error) => {
  console.error(`Cannot serve on ${HOST}:${PORT} (${error.code}). Set PORT to another port.`);
  process.exit(1);
});
server.listen(Number(PORT), HOST, () => {
  console.log(`Parlour is at http://localhost:${server.address().port}/`);
  console.log('Set HOST=0.0.0.0 to open it to phones on this network.');
});
