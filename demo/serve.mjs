// Builds the demo and serves it to this machine only: on PORT, or on any free port if that one is taken.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { buildDemo } from './build.mjs';

const HOST = '127.0.0.1';

const wanted = process.env.PORT || '8080';
if (!/^\d+$/.test(wanted) || Number(wanted) > 65535) {
  console.error(`PORT must be a whole number from 0 to 65535; got "${wanted}".`);
  process.exit(1);
}

const folder = fileURLToPath(new URL('build', import.meta.url));
await buildDemo(folder);

const server = createServer(sirv(folder, { dev: true }));
try {
  await once(server.listen(Number(wanted), HOST), 'listening');
} catch (error) {
  console.log(`Port ${wanted} is not free (${/** @type {NodeJS.ErrnoException} */ (error).code}).`);
  await once(server.listen(0, HOST), 'listening');
}

const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
console.log(`The Ocellus demo is at http://${HOST}:${port}/ (Ctrl+C stops it).`);
console.log('It also opens without a server: demo/build/index.html');
