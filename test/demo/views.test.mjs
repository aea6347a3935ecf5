import { describe, expect, test } from 'vitest';
import { asPng, blank, eventually, expectNear, JARGON, numbersIn, useDemo } from './driver.mjs';

const open = useDemo();

/** The published homography from graf1 to graf3. */
const GRAFFITI = [
  0.76285898, -0.29922929, 225.67123, 0.33443473, 1.0143901, -76.999973, 3.4663091e-4, -1.4364524e-5, 1,
];

const libraryCalls = (demo) => demo.page.locator('#code .key').allTextContents();

async function expectNoOptions(demo) {
  const calls = (await libraryCalls(demo)).join('');
  expect(calls).toContain('createWorkerVision()');
  // A frame's time and the picture to draw on are no settings.
  expect(calls).not.toMatch(/\(.*\{ (?!time|onto)/);
}

describe('the samples', () => {
  test('the first view runs all five jobs in a worker, and a card opens its view', async () => {
    const demo = await open('');
    await eventually(() => demo.page.locator('.finding').allTextContents()).toEqual([
      '3 of 3 targets',
      expect.stringMatching(/^[3-6] people$/),
      '6 faces',
      'Page found',
      'Aligned',
    ]);
    expect(demo.page.workers().length).toBeGreaterThan(0);

    await demo.page.getByRole('link', { name: 'Align two photos' }).press('Enter');
    const { rows } = await demo.resultOn('Graffiti');
    expect(await demo.page.textContent(':focus')).toBe('Align two photos');
    expect(rows.length).toBeGreaterThanOrEqual(4);
    for (const [x, y, ...inSecond] of rows) {
      const [u, v, w] = [0, 3, 6].map((i) => GRAFFITI[i] * x + GRAFFITI[i + 1] * y + GRAFFITI[i + 2]);
      expectNear(inSecond, [u / w, v / w], 10);
    }
    expect(await demo.inkedPixels()).toBeGreaterThan(2000);
    await expectNoOptions(demo);
  });

  test('people and faces keep their ids as they move and over a pause, and leave trails', async () => {
    const demo = await open('people');
    const first = async () => (await demo.result()).rows[0];
    const [id, x, y] = await first();

    await expectNoOptions(demo);
    await demo.press('Play');
    await eventually(async () => Math.hypot((await first())[1] - x, (await first())[2] - y)).toBeGreaterThan(
      40,
    );
    await demo.press('Pause');
    expect((await first())[0]).toBe(id);
    const withTrail = await demo.inkedPixels();
    await demo.page.getByRole('switch', { name: 'Draw trails' }).uncheck();
    expect(await demo.inkedPixels()).toBeLessThan(withTrail - 20);

    const { rows } = await demo.visit('Faces');
    expect(rows.map(([faceId]) => faceId)).toEqual([1, 2, 3, 4, 5, 6]);
    await expectNoOptions(demo);
  });

  test('a figure stands on each tracked target', async () => {
    const demo = await open('tracking');
    await eventually(() => demo.text('detail')).toBe('Astronaut, Graffiti, Coffee');
    await expectNoOptions(demo);
    // Only the hut's roof is this blue.
    const roofPixels = () =>
      demo.page.locator('#picture').evaluate((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        const isRoof = (red, i) =>
          data[i + 2] > 120 &&
          Math.abs(data[i + 1] / data[i + 2] - 0.64) + Math.abs(red / data[i + 2] - 0.3) < 0.02;
        return data.filter((red, i) => i % 4 === 0 && isRoof(red, i)).length;
      });
    expect(await roofPixels()).toBeGreaterThan(500);
    await demo.page.getByRole('switch', { name: 'Stand figures' }).uncheck();
    expect(await roofPixels()).toBeLessThan(50);
    expect(await demo.slide('Most at once', 'Home')).toMatchObject({
      summary: '1 of 3 targets',
      detail: expect.stringContaining('“Most at once”'),
    });
  });

  test('corners have no cap but one that was set, and then it is named', async () => {
    const demo = await open('corners');
    await expectNoOptions(demo);
    const [usual] = numbersIn((await demo.result()).summary);
    expect(await demo.inkedPixels()).toBeGreaterThan(usual / 2);
    expect(numbersIn((await demo.slide('Threshold', 'Home')).summary)[0]).toBeGreaterThan(2 * usual);
    expect(await demo.slide('Most corners', 'ArrowLeft')).toMatchObject({
      summary: '5,000 corners',
      detail: expect.stringContaining('“Most corners”'),
    });

    await demo.slide('Longest side', 'ArrowLeft');
    await demo.slide('Longest side', 'ArrowLeft');
    expect(await demo.page.innerText('.panel')).toMatch(/5,000\s+Longest side\s+1,280 px/);
    expect(await demo.page.innerText('.bench')).not.toMatch(/\d{4}/);
    expect(await demo.text('code')).toContain(
      'fast(source, { threshold: 1, maxCorners: 5000, maxSide: 1280 })',
    );
    await demo.press('Reset');
    expect(numbersIn((await demo.result()).summary)).toEqual([usual]);
    await expectNoOptions(demo);

    expect((await demo.visit('Pyramid')).detail).toBe('451×300 · 226×150 · 113×75 · 57×38');
    await expectNoOptions(demo);
    expect((await demo.visit('HOG')).summary).toBe(`${(74 * 49 * 36).toLocaleString('en')} values`);
    expect(await demo.inkedPixels()).toBeGreaterThan(500);
    await expectNoOptions(demo);
  });
});

describe('the advice', () => {
  test('is only what the controls still allow', async () => {
    const demo = await open('corners');
    expect((await demo.slide('Threshold', 'End')).detail).toMatch(/Lower the threshold/);
    await demo.pick('Source', await asPng('grey.png', blank(64, 48)));
    expect(await demo.resultOn('grey.png')).toMatchObject({
      summary: '0 corners',
      detail: expect.stringMatching(/^Lower the threshold/),
    });
    expect((await demo.slide('Threshold', 'Home')).detail).not.toContain('threshold');

    expect((await demo.visit('People')).detail).toContain('try Enlarge');
    expect((await demo.slide('Enlarge', 'End')).detail).toContain('Lower “Least score”');
    expect((await demo.slide('Least score', 'Home')).detail).toBe('Try another picture.');
  });
});

describe('the back-end switch', () => {
  test('runs each back end, in a worker and in the page, to the same answer', async () => {
    const demo = await open('pyramid');
    const { detail, ran } = await demo.result();
    expect(ran).toBe('Ran on wasm-simd, chosen for this device.');
    for (const backend of ['wasm-simd', 'webgl2', 'wasm']) {
      expect(await demo.choose(backend)).toMatchObject({ detail, ran: `Ran on ${backend}, as you chose.` });
      expect(await demo.text('code')).toContain(`createWorkerVision({ backend: '${backend}' })`);
    }
    await demo.page.getByRole('switch', { name: 'Run in a worker' }).uncheck();
    expect(await demo.result()).toMatchObject({ detail, ran: 'Ran on wasm, as you chose.' });
    await eventually(() => demo.page.workers()).toHaveLength(0);
  });

  test('says in plain words what cannot run, and goes on with what can', async () => {
    const demo = await open('pyramid', { before: () => delete window.WebAssembly && delete window.Worker });
    expect(await demo.text('message')).toBe('Ocellus cannot run in a worker in this browser.');
    await demo.page.getByText('What this device can do').click();
    await eventually(() => demo.text('facts')).toMatch(/^WebAssemblyunavailable.*WebGL2works/);
    await demo.page.getByRole('radio', { name: 'wasm', exact: true }).click();
    await eventually(() => demo.text('alert')).toBe('The back end wasm cannot run in this browser.');
    expect((await demo.result()).ran).toMatch(/^Ran on webgl2/);
    expect(await demo.page.getByRole('radio', { name: 'auto' }).isChecked()).toBe(true);

    expect((await demo.visit('Alignment')).summary).toBe('No result');
    expect(await demo.text('message')).toMatch(/^This view needs WebAssembly/);
    expect(await demo.page.innerText('.bench')).not.toMatch(JARGON);
    expect((await demo.visit('Pyramid')).summary).toBe('4 levels');
    expect(await demo.page.isVisible('#notice')).toBe(false);
  });

  test('a burst of changes keeps one call in flight, and shows only the last', async () => {
    const demo = await open('corners');
    // This instance holds each answer back until the test lets it go.
    await demo.page.evaluate(() => {
      const { createWorkerVision } = Ocellus;
      window.held = [];
      Ocellus.createWorkerVision = async (options) => {
        const vision = await createWorkerVision(options);
        const fast = (...args) =>
          new Promise((resolve) => window.held.push(() => resolve(vision.fast(...args))));
        return { ...vision, fast };
      };
    });
    await demo.page.getByRole('radio', { name: 'wasm-simd' }).check();
    await demo.page.waitForFunction(() => window.held.length === 1);
    for (let i = 0; i < 5; i++)
      await demo.page.getByRole('slider', { name: 'Threshold' }).press('ArrowRight');
    await demo.page.getByRole('link', { name: 'Pyramid', exact: true }).click();
    await eventually(() => demo.text('source-name')).toMatch(/^Cat/);

    await demo.page.evaluate(() => {
      const summary = document.querySelector('#summary');
      window.shown = new Set([summary.textContent]);
      new MutationObserver(() => window.shown.add(summary.textContent)).observe(summary, { childList: true });
      window.held[0]();
    });
    await demo.result();
    expect(await demo.page.evaluate(() => [window.held.length, ...window.shown])).toEqual([
      1,
      'Working…',
      '4 levels',
    ]);
  });
});
