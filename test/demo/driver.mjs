// Works the built demo as a user does, from file://.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect, onTestFinished } from 'vitest';
import { buildDemo } from '../../demo/build.mjs';
import { launchChromium } from '../support/engines.mjs';

export const VIEWS = ['Corners', 'Pyramid', 'HOG', 'Faces', 'People', 'Alignment', 'Tracking'];

export const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 25 });

export const numbersIn = (text) => text.match(/-?\d+/g).map(Number);

export function expectNear(actual, expected, tolerance) {
  expect(actual).toHaveLength(expected.length);
  const error = Math.max(...actual.map((value, i) => Math.abs(value - expected[i])));
  expect(error, `${actual} against ${expected}`).toBeLessThanOrEqual(tolerance);
}

/**
 * Returns `open(hash, { before, ...contextOptions })`. `prepare(folder)` gives Chromium's flags. Every test
 * also fails on an uncaught error, and on a request that leaves the built folder.
 */
export function useDemo(prepare) {
  const folder = mkdtempSync(join(tmpdir(), 'ocellus-demo-'));
  const address = `${pathToFileURL(folder)}/`;
  const faults = [];
  let browser;

  beforeAll(async () => {
    await buildDemo(folder);
    browser = await launchChromium(await prepare(folder));
  });
  afterEach(() => expect(faults.splice(0)).toEqual([]));
  afterAll(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true });
  });

  return async (hash, { before, ...contextOptions } = {}) => {
    // Reduced motion pauses the moving sample, which would slow every click.
    const usual = { viewport: { width: 900, height: 720 }, reducedMotion: 'reduce' };
    const page = await browser.newPage({ ...usual, ...contextOptions });
    onTestFinished(() => page.close());
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => {
      const url = request.url();
      if (![address, 'data:', 'blob:'].some((start) => url.startsWith(start))) faults.push(url);
    });
    if (before) await page.addInitScript(before);
    await page.goto(`${address}index.html#${hash}`);
    const demo = driverOf(page);
    await demo.result();
    return demo;
  };
}

function driverOf(page) {
  const text = (id) => page.textContent(`#${id}`);
  const button = (group, name) => page.getByRole('group', { name: group }).getByRole('button', { name });
  const result = async () => {
    const read = () =>
      document.querySelector('#viewer').ariaBusy === 'false' &&
      ['summary', 'detail', 'ran'].map((id) => document.getElementById(id).textContent);
    const [summary, detail, ran] = await (await page.waitForFunction(read, null, { timeout: 0 })).jsonValue();
    return { summary, detail, ran };
  };
  return {
    page,
    text,
    button,
    result,
    async visit(view, how = 'click') {
      await page.getByRole('link', { name: view })[how]();
      await eventually(() => page.title()).toContain(view);
      return result();
    },
    async choose(name) {
      await page.getByRole('radio', { name, exact: true }).check();
      return result();
    },
    async pick(group, file) {
      const chooser = page.waitForEvent('filechooser');
      await button(group, 'File…').click();
      await (await chooser).setFiles(file);
    },
    /** The result, once the source or the second picture has this name. */
    async resultOn(name) {
      await eventually(() => page.locator('#source-name, #reference-name').allTextContents()).toContainEqual(
        expect.stringContaining(name),
      );
      return result();
    },
    /** How many of the canvas's pixels have the colour of the marks. */
    inkedPixels: () =>
      page.locator('#picture').evaluate((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return data.filter((red, i) => i % 4 === 0 && data[i + 1] - red > 80 && data[i + 1] > data[i + 2])
          .length;
      }),
  };
}
