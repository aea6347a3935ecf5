import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Headers that give a benchmark page's clock its finest steps. */
export const ISOLATED = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

/** Serves a folder on loopback. `add` serves one more text from memory, and returns its path. */
export async function serve(folder = root) {
  const files = sirv(folder, {
    dev: true,
    setHeaders: (response, path) => path.includes('bench') && response.setHeaders(new Headers(ISOLATED)),
  });
  const added = new Map();
  const server = createServer((request, response) => {
    const entry = added.get(request.url);
    if (entry) response.writeHead(200, entry.headers).end(entry.body);
    else files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    add(type, body, headers = {}) {
      const path = `/added/${added.size}`;
      added.set(path, { body, headers: { 'content-type': type, ...headers } });
      return path;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
