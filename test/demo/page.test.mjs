import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { fixturePath } from '../support/fixtures.mjs';
import { PORTRAIT, writeClip } from './clip.mjs';
import { eventually, expectNear, numbersIn, useDemo, VIEWS } from './driver.mjs';

const open = useDemo(async (folder) => {
  const clip = join(folder, 'clip.y4m');
  await writeClip(clip);
  return ['--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${clip}`];
});

const photoPath = (name) => fixturePath(`photos/${name}.png`);

/** Width, height, x and y, as the demo lists a box. */
const FACE = [95, 95, 177, 66];

/** Where the published homography puts graf1's corners in graf3. */
const GRAFFITI_CORNERS = [226, -77, 654, 149, 508, 661, 35, 576];

/** Runs the code that is on the page, on a photo, and gives the value of `expression` after it. */
function runShownCode({ page }, expression, name) {
  const program = async ([expression, base64]) => {
    const source = await (await fetch(`data:image/png;base64,${base64}`)).blob();
    const code = `${document.querySelector('#code').textContent} return ${expression};`;
    return program.constructor('source', 'first', 'target', code)(source, source, source);
  };
  const args = JSON.stringify([expression, readFileSync(photoPath(name), 'base64')]);
  return page.evaluate(`{ const program = ${program}; program(${args}); }`);
}

describe('the views', () => {
  test('each gives the right answer on its sample, and draws it', async () => {
    const demo = await open('no-such-view', { reducedMotion: 'no-preference' });
    expect(await demo.text('facts')).toMatch(/^WebAssemblyworksSIMDworksWebGL2works/);

    // The sample is the same photo, recompressed.
    const corners = Number((await demo.result()).summary.replace(/\D/g, ''));
    expectNear([corners], [await runShownCode(demo, 'corners.count', 'graf1')], 0.05 * corners);
    expect(await demo.inkedPixels()).toBeGreaterThan(corners);
    expect(await demo.text('time')).toMatch(/^\d+(\.\d)? ms$/);

    expect((await demo.visit('Pyramid')).detail).toBe('451×300 · 226×150 · 113×75 · 57×38 · 29×19');
    expect(await demo.inkedPixels()).toBe(0);
    expect((await demo.choose('acl-orb')).detail).toMatch(/^451×300 · 380×253 · /);

    expect((await demo.visit('HOG')).summary).toBe(`${(59 * 39 * 36).toLocaleString('en')} values`);
    expect(await demo.inkedPixels()).toBeGreaterThan(500);

    const faces = await demo.visit('Faces');
    expect(faces.summary).toBe('1 face, 2 eyes');
    expectNear(numbersIn(faces.detail), [...FACE, 30, 30, 187, 86, 27, 27, 233, 90], 4);
    expect(await demo.inkedPixels()).toBeGreaterThan(200);
    const byLbp = await demo.choose('LBP');
    expect(byLbp.summary).toMatch(/^1 face/);
    expect(byLbp.detail).not.toBe(faces.detail);

    expect((await demo.visit('People')).summary).toBe('5 people');
    expect(await demo.inkedPixels()).toBeGreaterThan(2000);

    expectNear(numbersIn((await demo.visit('Alignment')).detail), GRAFFITI_CORNERS, 8);
    expect(await demo.inkedPixels()).toBeGreaterThan(2000);

    const [startX] = numbersIn((await demo.visit('Tracking')).detail);
    await eventually(async () => Math.abs(numbersIn(await demo.text('detail'))[0] - startX)).toBeGreaterThan(
      15,
    );
    expect(await demo.text('summary')).toMatch(/^Following/);
    expect(demo.page.url()).toMatch(/#tracking$/);
  });

  test('the code shown follows the controls, and computes what is on screen', async () => {
    const demo = await open('tracking');
    await demo.pick('Source', photoPath('astronaut'));
    expectNear(numbersIn((await demo.resultOn('astronaut.png')).detail), [0, 0, 511, 0, 511, 511, 0, 511], 1);
    expect(await runShownCode(demo, 'Math.round(sighting.corners.x[2])', 'astronaut')).toBe(511);

    const checks = [
      ['Corners', 'Threshold', '[corners.count]'],
      ['Pyramid', 'Levels', '[levels.length]'],
      ['HOG', 'Bins', '[descriptor.length]'],
      ['Faces', 'Least neighbours', '[faces.length, faces[0].eyes.length]'],
      ['People', 'Least score', '[people.length]'],
      ['Alignment', 'Most features', '[fit.inlierCount, matches.count]'],
    ];
    for (const [view, slider, expression] of checks) {
      await demo.visit(view);
      if (view === 'Alignment') {
        await demo.pick('First photo', photoPath('astronaut'));
        await eventually(() => demo.text('reference-name')).toBe('astronaut.png');
      }
      const before = await demo.text('code');
      await demo.page.getByRole('slider', { name: slider }).press('ArrowLeft');
      const { summary } = await demo.result();
      expect(await demo.text('code')).not.toBe(before);
      expect(numbersIn(summary.replace(/(\d),(\d)/g, '$1$2')), view).toEqual(
        await runShownCode(demo, expression, 'astronaut'),
      );
    }
  });

  test('a burst of changes keeps one call in flight, and shows only the last', async () => {
    const demo = await open('corners');
    // This instance holds each answer back until the test lets it go.
    await demo.page.evaluate(() => {
      const { createVision } = Ocellus;
      window.held = [];
      Ocellus.createVision = async (options) => {
        const vision = await createVision(options);
        const fast = (...args) =>
          new Promise((resolve) => window.held.push(() => resolve(vision.fast(...args))));
        return { ...vision, fast };
      };
    });
    await demo.page.getByRole('radio', { name: 'wasm-simd' }).check();
    await demo.page.waitForFunction(() => window.held.length === 1);
    for (let i = 0; i < 5; i++)
      await demo.page.getByRole('slider', { name: 'Threshold' }).press('ArrowRight');
    await demo.page.getByRole('link', { name: 'Pyramid' }).click();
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
      '5 levels',
    ]);
  });
});

describe('the back-end switch', () => {
  test('runs each back end, in the page and in a worker, to the same answer', async () => {
    const demo = await open('corners');
    const { detail } = await demo.result();
    for (const backend of ['wasm-simd', 'wasm', 'webgl2']) {
      expect(await demo.choose(backend)).toMatchObject({
        detail,
        ran: `Ran on ${backend}: it was asked for.`,
      });
      expect(await demo.text('code')).toContain(`createVision({ backend: '${backend}' })`);
    }
    expect((await demo.visit('HOG')).ran).toMatch(/^Ran on webgl2/);
    expect((await demo.visit('Faces')).ran).toMatch(/^Ran on webgl2/);

    await demo.choose('wasm');
    await demo.page.getByRole('switch', { name: 'Run in a worker' }).check();
    expect(await demo.visit('Corners')).toMatchObject({ detail, ran: 'Ran on wasm: it was asked for.' });
    expect(demo.page.workers()).toHaveLength(1);
    expect((await demo.visit('Tracking')).summary).toMatch(/^Following/);
  });

  test('says why one cannot run, and goes on with another', async () => {
    const demo = await open('pyramid', { before: () => delete window.WebAssembly });
    expect(await demo.text('facts')).toContain('WebAssemblymissing');
    await demo.page.getByRole('radio', { name: 'wasm', exact: true }).click();
    await eventually(() => demo.text('alert')).toBe(
      "The backend 'wasm' cannot run here: WebAssembly is missing.",
    );
    expect((await demo.result()).ran).toBe('Ran on webgl2: WebAssembly is missing.');
    expect(await demo.page.getByRole('radio', { name: 'auto' }).isChecked()).toBe(true);

    expect((await demo.visit('Faces')).summary).toBe('No result');
    expect(await demo.page.innerText('#message')).toContain('WebAssembly is missing');
    expect((await demo.visit('Pyramid')).summary).toBe('5 levels');
    expect(await demo.page.isVisible('#notice')).toBe(false);
  });
});

describe('files', () => {
  test('a 12-megapixel photo, a dropped one and a video are analysed', async () => {
    const demo = await open('faces');
    const padding = { right: 1000 };
    const buffer = await sharp(photoPath('astronaut')).resize(3000).extend(padding).jpeg().toBuffer();
    await demo.pick('Source', { name: 'large.jpg', mimeType: 'image/jpeg', buffer });
    const { summary, detail } = await demo.resultOn('large.jpg · 4000×3000');
    expect(summary).toBe('1 face, 2 eyes');
    const inSample = numbersIn(detail).map((length) => (length * 512) / 3000);
    expectNear(inSample.slice(0, 4), FACE, 6);

    await demo.visit('People');
    const dataTransfer = await demo.page.evaluateHandle(
      async (base64) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([await (await fetch(`data:;base64,${base64}`)).blob()], 'dropped.png'));
        return transfer;
      },
      readFileSync(photoPath('street'), 'base64'),
    );
    await demo.page.dispatchEvent('#stage', 'drop', { dataTransfer });
    expect((await demo.resultOn('dropped.png')).summary).toBe('5 people');

    await demo.visit('Corners');
    await demo.pick('Source', fixturePath('street-640x480.webm'));
    const first = await demo.resultOn('street-640x480.webm · 640×480');
    await eventually(() => demo.text('detail')).not.toBe(first.detail);
  });

  test('bad ones get a plain message, their names stay text, and nothing is lost', async () => {
    const demo = await open('tracking');
    const name = '<img src=x onerror=alert(1)>';
    for (const [mimeType, words] of [
      ['image/png', 'a picture that this browser can open'],
      ['video/mp4', 'a video that this browser can play'],
    ]) {
      await demo.pick('Source', { name, mimeType, buffer: Buffer.from('not pixels') });
      await eventually(() => demo.page.innerText('#message')).toContain(`“${name}” is not ${words}`);
      expect((await demo.result()).summary).toMatch(/^Following/);
    }

    const blank = sharp({ create: { width: 1, height: 1, channels: 3, background: 'gray' } });
    await demo.pick('Target', { name, mimeType: 'image/png', buffer: await blank.png().toBuffer() });
    expect((await demo.resultOn(name)).summary).toBe('No result');
    expect(await demo.page.innerText('#message')).toContain('too little detail');
    expect(await demo.page.locator('main img').count()).toBe(0);

    await demo.pick('Target', photoPath('box'));
    expect((await demo.resultOn('box.png')).summary).toMatch(/^Following/);
  });
});

describe('the camera', () => {
  function keepTracks() {
    const { getUserMedia } = MediaDevices.prototype;
    window.tracks = [];
    MediaDevices.prototype.getUserMedia = async function (constraints) {
      const stream = await getUserMedia.call(this, constraints);
      window.tracks.push(...stream.getTracks());
      return stream;
    };
  }

  test('feeds every view, and is released when it is left', async () => {
    const demo = await open('corners', { permissions: ['camera'], before: keepTracks });
    const trackStates = () => demo.page.evaluate(() => window.tracks.map((track) => track.readyState));
    await demo.button('Source', 'Camera').click();
    expect((await demo.resultOn('Camera · 768×800')).summary).toMatch(/^[\d,]{3,} corners$/);
    expect((await demo.visit('Pyramid')).detail).toMatch(/^768×800 · 384×400/);
    expect((await demo.visit('HOG')).detail).toMatch(/^61×64 cells/);
    await demo.visit('People');
    await eventually(() => demo.text('summary')).toBe('5 people');
    const { left, top, side, step } = PORTRAIT;
    const centreOf = ([width, height, x, y]) => [x + width / 2, y + height / 2];
    const [faceX, faceY] = centreOf(FACE).map((length) => (length * side) / 512);
    expectNear(
      centreOf(numbersIn((await demo.visit('Faces')).detail)),
      [left + faceX + step / 2, top + faceY],
      8,
    );

    expect((await demo.visit('Alignment')).summary).toBe('No alignment');
    await demo.button('First photo', 'This frame').click();
    expect((await demo.resultOn('Taken from a frame')).summary).toMatch(/matches agree$/);

    const { detail } = await demo.visit('Tracking');
    const [x] = numbersIn(detail);
    const [right, bottom] = [x + side - 1, top + side - 1];
    expectNear([x], [left + step / 2], step / 2 + 1);
    expectNear(numbersIn(detail), [x, top, right, top, right, bottom, x, bottom], 2);

    // Results go on changing, but are announced once.
    const announced = await demo.page.evaluateHandle(
      () => document.querySelector('[role=status]').firstChild,
    );
    await eventually(() => demo.text('detail')).not.toBe(detail);
    expect(await announced.evaluate((node) => node.isConnected && node.data)).toMatch(/Following/);

    await demo.button('Target', 'This frame').click();
    await eventually(() => demo.text('reference-name')).toBe('Taken from a frame');
    await eventually(() => demo.text('summary')).toMatch(/^Following/);

    expect(await trackStates()).toEqual(['live']);
    await demo.button('Source', 'Sample').click();
    await demo.resultOn('A moving print');
    expect(await trackStates()).toEqual(['ended']);

    // One that opens after the user has moved on is released too.
    await demo.page.evaluate(() =>
      ['#use-camera', '#use-sample'].map((id) => document.querySelector(id).click()),
    );
    await eventually(trackStates).toEqual(['ended', 'ended']);

    await demo.button('Source', 'Camera').click();
    await demo.resultOn('Camera');
    await demo.page.evaluate(() => window.tracks[2].dispatchEvent(new Event('ended')));
    await demo.resultOn('A moving print');
    expect(await demo.page.innerText('#message')).toMatch(/^The camera stopped/);
  });

  test('denied or missing, it gets a plain message and the sample stays', async () => {
    const demo = await open('faces');
    await demo.button('Source', 'Camera').click();
    await eventually(() => demo.page.innerText('#message')).toMatch(/^The camera is not allowed\./);

    await demo.page.evaluate(() => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotFoundError'));
    });
    await demo.button('Source', 'Camera').click();
    await eventually(() => demo.page.innerText('#message')).toMatch(/^No camera was found\./);
    expect(await demo.button('Source', 'Sample').getAttribute('aria-pressed')).toBe('true');
    expect((await demo.result()).summary).toBe('1 face, 2 eyes');
  });
});

describe('the page', () => {
  test('works by keyboard alone, with a ring on what has focus', async () => {
    const demo = await open('corners');
    const { page } = demo;
    const tabTo = async (role, name) => {
      const wanted = page.getByRole(role, { name, exact: true });
      for (let presses = 0; !(await wanted.evaluate((node) => node.matches(':focus'))); presses++) {
        expect(presses, name).toBeLessThan(12);
        await page.keyboard.press('Tab');
      }
      const ring = (node) => getComputedStyle(node.type === 'radio' ? node.parentNode : node).outlineStyle;
      expect(await wanted.evaluate(ring), name).toBe('solid');
    };
    await tabTo('link', 'Pyramid');
    await page.keyboard.press('Enter');
    await demo.resultOn('Cat');
    await tabTo('slider', 'Levels');
    await page.keyboard.press('Home');
    expect((await demo.result()).summary).toBe('1 level');
    await tabTo('switch', 'Show all at one size');
    await tabTo('radio', 'auto');
    await page.keyboard.press('ArrowRight');
    expect((await demo.result()).ran).toBe('Ran on wasm-simd: it was asked for.');
    expect(await page.getByRole('status').textContent()).toBe('Gaussian pyramid: 1 level');
  });

  test('fits a phone 390 pixels wide in every view, by touch, in dark and without motion', async () => {
    const viewport = { width: 390, height: 844 };
    const demo = await open('people', { viewport, hasTouch: true, colorScheme: 'dark' });
    const width = () => demo.page.evaluate(() => document.documentElement.scrollWidth);
    for (const view of VIEWS) {
      await demo.visit(view, 'tap');
      expect(await width(), view).toBe(390);
      expect((await demo.page.locator('#picture').boundingBox()).height, view).toBeGreaterThan(200);
    }
    const { detail } = await demo.result();
    await demo.page.getByRole('button', { name: 'Play' }).tap();
    await eventually(() => demo.text('detail')).not.toBe(detail);
    await demo.page.getByRole('button', { name: 'Pause' }).tap();
    const paper = await demo.page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    expect(Math.max(...numbersIn(paper))).toBeLessThan(40);

    const name = `${'long'.repeat(50)}.png`;
    await demo.pick('Source', { name, mimeType: 'image/png', buffer: readFileSync(photoPath('box')) });
    await demo.resultOn(name);
    await demo.pick('Target', { name, mimeType: 'image/png', buffer: Buffer.from('not pixels') });
    await eventually(() => demo.text('message')).toContain(name);
    expect(await width()).toBe(390);
  });
});
