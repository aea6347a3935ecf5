// A user's folder, with the package installed and its script-tag files copied in, and a browser to see it with.
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../support/engines.mjs';
import { root, serve } from '../support/server.mjs';

const INSTALLED = ['sharp', 'react', 'react-dom', '@testing-library', 'jsdom', 'vitest'];

/** Does a bundler's job. */
const IMPORT_MAP = JSON.stringify({
  imports: Object.fromEntries([
    ['ocellus', '/esm/index.js'],
    ...['image', 'detect', 'align', 'parse', 'worker', 'models/face', 'models/people'].map((name) => [
      `ocellus/${name}`,
      `/esm/${name}.js`,
    ]),
  ]),
});

/** Sets the folder up for the enclosing suite. */
export function useProject() {
  let folder, server, browser;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'ocellus-docs-'));
    cpSync(join(root, 'dist'), folder, { recursive: true });
    mkdirSync(join(folder, 'node_modules'));
    symlinkSync(root, join(folder, 'node_modules/ocellus'), 'junction');
    for (const name of INSTALLED)
      symlinkSync(join(root, 'node_modules', name), join(folder, 'node_modules', name), 'junction');
    [server, browser] = await Promise.all([serve(folder), launchChromium()]);
  });
  afterAll(async () => {
    await browser?.close();
    server?.close();
    rmSync(folder, { recursive: true, force: true });
  });

  function write(files) {
    for (const [name, contents] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), contents);
    }
  }

  /** A Playwright page. An uncaught error in it fails the test. */
  async function openPage(html, { fromDisk = false } = {}) {
    write({ 'index.html': `<!doctype html>${html}` });
    const page = await browser.newPage({ offline: fromDisk });
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.goto(`${fromDisk ? pathToFileURL(folder) : server.origin}/index.html`);
    return page;
  }

  const node = async (...args) => (await promisify(execFile)(process.execPath, args, { cwd: folder })).stdout;

  return {
    write,
    read: (name, encoding = 'utf8') => readFileSync(join(folder, name), encoding),
    openPage,
    /** A page in which `sample` holds the module's exports, and `blob(name)` fetches one of the folder's files. */
    async openModule(code, body = '') {
      write({ 'sample.js': code });
      const page = await openPage(`<script type="importmap">${IMPORT_MAP}</script>${body}`);
      await page.evaluate(`import('/sample.js').then((exports) => void (globalThis.sample = exports))`);
      await page.evaluate(() => void (globalThis.blob = async (name) => (await fetch(name)).blob()));
      return page;
    },
    runInNode(code, ...args) {
      write({ 'sample.mjs': code });
      return node('sample.mjs', ...args);
    },
    runVitest: async () => JSON.parse(await node('node_modules/vitest/vitest.mjs', 'run', '--reporter=json')),
  };
}
