import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '../support/server.mjs';

const COMMAND = [process.execPath, ['demo/serve.mjs']];
const settings = (PORT) => ({ cwd: root, env: { ...process.env, PORT } });

async function printedAddress(port) {
  const server = spawn(...COMMAND, settings(`${port}`));
  onTestFinished(() => void server.kill());
  for await (const line of createInterface(server.stdout)) {
    const [address] = /http:\S+/.exec(line) ?? [];
    if (address) return new URL(address);
  }
  throw new Error('The server ended without printing an address.');
}

test('the server prints a working loopback address: on PORT if that is free, else on another', async () => {
  const occupant = createServer();
  await once(occupant.listen(0, '127.0.0.1'), 'listening');
  const { port } = occupant.address();
  const address = await printedAddress(port).finally(() => once(occupant.close(), 'close'));
  expect(address.hostname).toBe('127.0.0.1');
  expect(address.port).not.toBe(`${port}`);

  const html = await (await fetch(address)).text();
  const files = Array.from(html.matchAll(/(?:src|href)="([\w./-]+)"/g), ([, file]) => file);
  expect(files).toEqual(
    expect.arrayContaining(['demo.js', 'dist/ocellus.min.js', 'styles/theme.css', 'NOTICE.txt']),
  );
  for (const file of files) expect((await fetch(new URL(file, address))).status, file).toBe(200);

  expect((await printedAddress(port)).href).toBe(`http://127.0.0.1:${port}/`);
});

test('a PORT that is no port is refused in plain words', () => {
  const { status, stderr } = spawnSync(...COMMAND, settings('eighty'));
  expect(status).toBe(1);
  expect(`${stderr}`).toContain('PORT must be a whole number');
});
