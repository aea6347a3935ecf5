import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { cameraFlags, writeGrayClip } from '../scenes/camera-clip.mjs';
import { withBadges } from '../scenes/train/badges.mjs';
import { grayPhoto } from '../support/fixtures.mjs';
import { asPng, blank, eventually, expectNear, JARGON, useDemo } from './driver.mjs';
import { downloaded, drag, PHONE } from './gestures.mjs';

const SIZE = { width: 400, height: 300 };

/** The photos under the badges, with the `[x, y, side]` of each badge. */
const BADGES = {
  coffee: [
    [40, 40, 80],
    [260, 170, 96],
  ],
  chelsea: [[150, 100, 88]],
  street: [
    [30, 160, 100],
    [250, 30, 84],
  ],
};

const badgesOn = async (photo) => withBadges(await grayPhoto(photo, SIZE), BADGES[photo]).source.data;
const fileOf = async (photo, name = `${photo}.png`) =>
  asPng(name, sharp(await badgesOn(photo), { raw: { ...SIZE, channels: 1 } }));

const open = useDemo(async (folder) => {
  const clip = join(folder, 'badges.y4m');
  writeGrayClip(clip, SIZE, [await badgesOn('street')], 5);
  return cameraFlags(clip);
});

const box = (demo, number) => demo.page.getByRole('group', { name: `Box ${number}` });
const stripNames = (demo) => demo.page.locator('.strip b').allTextContents();

async function resultThatSays(demo, summary) {
  await eventually(() => demo.text('summary')).toBe(summary);
  return demo.result();
}

function drawBox(demo, [x, y, width, height = width]) {
  const shares = (across, down) => [across / SIZE.width, down / SIZE.height];
  return drag(demo, demo.page.locator('.train-boxes'), shares(x, y), { to: shares(x + width, y + height) });
}

/** `boxes` are `[x, y, width, height]`, in any order. */
function expectBadges(boxes, photo, tolerance) {
  const wanted = BADGES[photo].flatMap(([x, y, side]) => [x, y, side, side]);
  expectNear(boxes.toSorted(([a], [b]) => a - b).flat(), wanted, tolerance);
}

describe('training', () => {
  test('the sample trains by itself, with progress and off the page’s thread, and finds its bees', async () => {
    function watchProgress() {
      window.shares = [];
      const note = ({ target }) => target.matches('progress') && window.shares.push(target.value);
      const options = { subtree: true, attributeFilter: ['value'] };
      new MutationObserver((records) => records.forEach(note)).observe(document, options);
    }
    const demo = await open('pyramid', { before: watchProgress });
    await demo.page.getByRole('switch', { name: 'Run in a worker' }).uncheck();
    await eventually(() => demo.page.workers()).toHaveLength(0);
    const worker = demo.page.waitForEvent('worker');
    await demo.visit('Train');
    await worker;
    const { rows } = await resultThatSays(demo, '3 objects');
    const middles = rows.map(([, x, y, width, height]) => [x + width / 2, y + height / 2]);
    expectNear(middles.toSorted(([a], [b]) => a - b).flat(), [215, 515, 400, 170, 733, 324], 15);

    const shares = await demo.page.evaluate(() => window.shares);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(new Set(shares).size).toBeGreaterThan(2);
    expect(await demo.page.isVisible('progress')).toBe(false);

    // Train, and at once Stop. The model before stays.
    await demo.page
      .getByRole('button', { name: 'Train' })
      .evaluate((button) => [button.click(), button.click()]);
    expect((await demo.result()).summary).toBe('3 objects');
    await eventually(() => demo.page.workers()).toHaveLength(0);
  });

  test('boxes drawn on photos give a model that finds the object, in the demo and in the code', async () => {
    const demo = await open('train', { permissions: ['camera'] });
    const name = '<img src=x onerror=alert(1)>';
    await demo.pick('Examples', [await fileOf('coffee', name), await fileOf('chelsea')]);
    await resultThatSays(demo, '0 boxes');
    expect(await stripNames(demo)).toEqual(['Scene', name, 'chelsea.png']);
    await demo.press('Train');
    expect(await demo.text('message')).toMatch(/^Draw a box/);
    await demo.press('Dismiss');

    for (const badge of BADGES.coffee) await drawBox(demo, badge);
    await drawBox(demo, [170, 20, 200, 24]);
    expect((await demo.result()).summary).toBe('3 boxes');
    await demo.choose('chelsea.png 0 boxes');
    await drawBox(demo, BADGES.chelsea[0]);
    await demo.press('Train');
    await eventually(() => demo.text('message')).toContain(`Box 3 of “${name}” is too thin, or unlike`);
    expect(await demo.page.innerText('main')).not.toContain('examples[');
    expect(await demo.page.locator('main img').count()).toBe(0);
    await box(demo, 3).click();
    await demo.press('Remove the box');
    expectBadges((await demo.result()).rows, 'coffee', 2);

    await demo.press('Train');
    await eventually(() => demo.text('detail')).toMatch(/^Now choose a scene/);
    const scene = await fileOf('street');
    await demo.pick('Scene', scene);
    const { rows } = await demo.resultOn('street.png');
    expectBadges(
      rows.map((row) => row.slice(0, 4)),
      'street',
      10,
    );
    expect(await demo.page.innerText('.bench')).not.toMatch(JARGON);

    const { name: fileName, path } = await downloaded(demo, 'Download');
    const model = { name: fileName, mimeType: 'application/json', buffer: readFileSync(path) };
    const copy = await demo.openShownCode();
    await copy.page.evaluate(() => {
      window.boxes = [];
      CanvasRenderingContext2D.prototype.strokeRect = (...sides) => window.boxes.push(sides);
    });
    expect((await copy.pick(model, scene)).text).toBe('Objects: 2');
    expectNear(
      (await copy.page.evaluate(() => window.boxes)).flat(),
      rows.flatMap((row) => row.slice(0, 4)),
      0.01,
    );
    const plain = await asPng('plain.png', blank(200, 150));
    expect((await copy.pick(undefined, plain)).text).toBe('Objects: 0');
    await demo.pick('Scene', plain);
    expect((await demo.resultOn('plain.png')).summary).toBe('Nothing found');

    await demo.press('Camera');
    const inCamera = await resultThatSays(demo, '2 objects');
    expectBadges(
      inCamera.rows.map((row) => row.slice(1, 5)),
      'street',
      10,
    );
    await demo.press('This frame');
    await resultThatSays(demo, '0 boxes');
    await demo.page.getByRole('radio', { name: 'Scene' }).check();
    expect((await demo.result()).detail).toBe('The examples have changed. Press Train.');
  });

  test('boxes are drawn and changed by finger and by keyboard, and photos are removed', async () => {
    const demo = await open('train', PHONE);
    const { keyboard } = demo.page;
    const boxes = async () => (await demo.result()).rows.flat();
    await demo.pick('Examples', [await fileOf('coffee'), await fileOf('chelsea')]);
    await resultThatSays(demo, '0 boxes');

    await drawBox(demo, [200, 200, -100]);
    expectNear((await resultThatSays(demo, '1 box')).rows[0], [100, 100, 100, 100], 2);
    await drag(demo, box(demo, 1), [0.4, 0.5], { to: [-1.5, 0.5] });
    await eventually(async () => (await boxes())[0]).toBe(0);
    await drag(demo, demo.page.getByRole('button', { name: 'Resize' }), [0.5, 0.5], { by: [39, -39] });
    await eventually(async () => (await boxes())[2]).toBeGreaterThan(130);
    const first = await boxes();
    expectNear(first, [0, 100, 140, 60], 3);
    await drawBox(demo, [300, 20, 10]);
    await eventually(() => demo.text('message')).toMatch(/^That box is too small/);

    await demo.page.getByRole('button', { name: 'Add box' }).press('Enter');
    const [x, y, width, height] = (await boxes()).slice(4);
    for (const key of ['Shift+ArrowRight', 'ArrowUp', 'Tab', 'Shift+ArrowDown']) await keyboard.press(key);
    const second = [x + 10, y - 1, width, height + 10];
    expect(await boxes()).toEqual([...first, ...second]);
    await box(demo, 1).press('Delete');
    expect(await boxes()).toEqual(second);
    expect(await demo.page.getAttribute(':focus', 'aria-label')).toBe('Box 1');

    await demo.press('Remove photo');
    await eventually(() => stripNames(demo)).toEqual(['Scene', 'chelsea.png']);
    await demo.pick('Examples', await fileOf('coffee'));
    expect((await resultThatSays(demo, '1 box')).rows).toEqual([second]);
  });
});
