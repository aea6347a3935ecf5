// Works the built demo as a user does, from file://.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { afterAll, afterEach, beforeAll, expect, onTestFinished } from 'vitest';
import { buildDemo } from '../../demo/build.mjs';
import { launchChromium } from '../support/engines.mjs';
import { fixturePath } from '../support/fixtures.mjs';

export const VIEWS = [
  'Tracking',
  'People',
  'Faces',
  'Scanner',
  'Alignment',
  'Train',
  'Filters',
  'Corners',
  'Pyramid',
  'HOG',
];

/** Without a graphics card Chromium imitates one, which draws several times more slowly than its plain painter. */
export const NO_GPU = '--disable-gpu';

// Polling at every paint would keep the browser painting.
const POLLING = { polling: 30 };

export const photoPath = (name) => fixturePath(`photos/${name}.png`);

export const blank = (width, height) => sharp({ create: { width, height, channels: 3, background: 'gray' } });

/** A file for a picker, from one of sharp's images. */
export const asPng = async (name, image) => ({
  name,
  mimeType: 'image/png',
  buffer: await image.png().toBuffer(),
});

/** Names from the library's interface, which mean nothing to a visitor. */
export const JARGON = /options\.|source\.|targets?\[|blockSize|maxSide|timing|backend|undefined|NaN/;

export const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 25 });

export const numbersIn = (text) =>
  text.match(/-?\d[\d,]*(\.\d+)?/g).map((it) => Number(it.replaceAll(',', '')));

export function expectNear(actual, expected, tolerance) {
  expect(actual).toHaveLength(expected.length);
  const error = Math.max(...actual.map((value, i) => Math.abs(value - expected[i])));
  expect(error, `${actual} against ${expected}`).toBeLessThanOrEqual(tolerance);
}

/** Builds the demo for the enclosing suite, and gives its folder. */
export function useBuiltDemo() {
  const folder = mkdtempSync(join(tmpdir(), 'ocellus-demo-'));
  beforeAll(() => buildDemo(folder));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

/**
 * Returns `open(hash, { before, ...contextOptions })`. `prepare(folder)` gives Chromium's flags. Every test
 * also fails on an uncaught error, and on a request that leaves the built folder.
 */
export function useDemo(prepare = () => []) {
  const folder = useBuiltDemo();
  const address = `${pathToFileURL(folder)}/`;
  const faults = [];
  let browser;

  beforeAll(async () => {
    browser = await launchChromium([NO_GPU, ...(await prepare(folder))]);
  });
  afterEach(() => expect(faults.splice(0)).toEqual([]));
  afterAll(() => browser?.close());

  return async (hash, { before, ...contextOptions } = {}) => {
    // Reduced motion pauses the moving sample, which would slow every click.
    const usual = { viewport: { width: 900, height: 720 }, reducedMotion: 'reduce' };
    const context = await browser.newContext({ ...usual, ...contextOptions });
    onTestFinished(() => context.close());
    context.setDefaultTimeout(90_000);
    const page = await context.newPage();
    context.on('weberror', (event) => faults.push(event.error().message));
    context.on('request', (request) => {
      const url = request.url();
      if (![address, 'data:', 'blob:'].some((start) => url.startsWith(start))) faults.push(url);
    });
    if (before) await page.addInitScript(before);
    await page.goto(`${address}index.html#${hash}`);
    const demo = driverOf(page, folder);
    if (VIEWS.some((view) => view.toLowerCase() === hash)) await demo.result();
    return demo;
  };
}

function driverOf(page, folder) {
  const text = (id) => page.textContent(`#${id}`);
  const button = (group, name) => page.getByRole('group', { name: group }).getByRole('button', { name });
  const result = async () => {
    const read = () => {
      const [summary, detail, ran] = ['summary', 'detail', 'ran'].map(
        (id) => document.getElementById(id).textContent,
      );
      const rows = Array.from(document.querySelectorAll('#rows tr'), ({ cells }) =>
        Array.from(cells, (cell) => cell.textContent),
      );
      return document.querySelector('#viewer').ariaBusy === 'false' && { summary, detail, ran, rows };
    };
    const { rows, ...words } = await (await page.waitForFunction(read, null, POLLING)).jsonValue();
    const valueOf = (cell) => (/^[-\d,.]+$/.test(cell) ? numbersIn(cell)[0] : cell);
    return { ...words, rows: rows.map((row) => row.map(valueOf)) };
  };
  /**
   * Drags files in from another window, through the browser's own drag path. `moves` is how often the pointer stirs
   * over its target before it lets go. A drop that the page has not accepted opens the files in new tabs.
   */
  const dropOn = async (selector, files, moves = 1) => {
    await page.locator(selector).scrollIntoViewIfNeeded();
    const box = await page.locator(selector).boundingBox();
    const session = await page.context().newCDPSession(page);
    const data = { items: [], files, dragOperationsMask: 1 };
    const send = (type, x, y) => session.send('Input.dispatchDragEvent', { type, x, y, data });
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    await send('dragEnter', 2, 2);
    for (let i = 0; i < moves; i++) await send('dragOver', x + i, y);
    await send('drop', x + moves - 1, y);
    await session.detach();
  };
  return {
    page,
    text,
    button,
    result,
    press: (name) => page.getByRole('button', { name, exact: true }).click(),
    async visit(view, how = 'click') {
      await page.getByRole('link', { name: view, exact: true })[how]();
      await eventually(() => page.title()).toContain(view);
      return result();
    },
    async choose(name) {
      await page.getByRole('radio', { name, exact: true }).check();
      return result();
    },
    async slide(name, key) {
      await page.getByRole('slider', { name }).press(key);
      return result();
    },
    async pick(group, files) {
      const chooser = page.waitForEvent('filechooser');
      await button(group, 'File…').click();
      await (await chooser).setFiles(files);
    },
    dropOn,
    drop: (...paths) => dropOn('#stage', paths),
    /** The result, once the pictures in use have these names. */
    async resultOn(...names) {
      await eventually(() => page.locator('#source-name, #reference-name').allTextContents()).toEqual(
        expect.arrayContaining(names.map((name) => expect.stringContaining(name))),
      );
      return result();
    },
    /** How many of the canvas's pixels have the colour of the first mark. */
    inkedPixels: () =>
      page.locator('#picture').evaluate((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        let count = 0;
        for (let i = 0; i < data.length; i += 4)
          count += data[i + 1] - data[i] > 80 && data[i + 1] > data[i + 2];
        return count;
      }),
    /** Does as the shown code says: saves it beside dist/, and opens it. */
    async openShownCode() {
      const path = join(folder, 'copied.html');
      writeFileSync(path, await text('code'));
      const copy = await page.context().newPage();
      await copy.goto(`${pathToFileURL(path)}`);
      return driverOfCopy(copy);
    },
  };
}

function driverOfCopy(page) {
  const read = () => {
    const text = document.querySelector('output').value;
    if (!text || text.endsWith('…')) return false;
    const canvases = [...document.querySelectorAll('canvas')];
    const pixels = canvases[0]?.getContext('2d').getImageData(0, 0, canvases[0].width, canvases[0].height);
    const marked = new Uint32Array(pixels?.data.buffer).filter((pixel) => pixel === 0xffccff00).length;
    return { text, sizes: canvases.map(({ width, height }) => [width, height]), marked };
  };
  /** What it says, the size of each of its canvases, and how many pixels of the first have the marks' colour. */
  const result = async () => (await page.waitForFunction(read, null, POLLING)).jsonValue();
  return {
    page,
    result,
    /** Gives its pickers these files, in their order. `undefined` leaves a picker as it is. */
    async pick(...picks) {
      await page.locator('output').evaluate((output) => (output.value = ''));
      for (const [i, files] of picks.entries())
        if (files) await page.locator('input').nth(i).setInputFiles(files);
      return result();
    },
  };
}
