import { runInNewContext } from 'node:vm';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import * as ocellus from '../../dist/esm/image.js';
import { fixturePath } from '../support/fixtures.mjs';
import { asPng, blank, eventually, photoPath, useDemo } from './driver.mjs';
import { downloaded, PHONE } from './gestures.mjs';

const open = useDemo();

const CAT = photoPath('chelsea');

const pixelsOf = (file) => sharp(file, { ignoreIcc: true }).ensureAlpha().raw().toBuffer();
const shownPixels = async (demo) => pixelsOf((await downloaded(demo, 'Download')).path);
const stepNames = async (demo) => (await demo.result()).rows.map(([name]) => name);
const step = (demo, number) => demo.page.locator('.chain li').nth(number - 1);

async function add(demo, name) {
  await demo.page.getByRole('combobox', { name: 'Filter to add' }).selectOption(name);
  await demo.press('Add');
}

async function copiedPixels(copy, file) {
  await copy.pick(file);
  const url = await copy.page.evaluate(() => document.querySelector('canvas').toDataURL());
  return pixelsOf(Buffer.from(url.split(',')[1], 'base64'));
}

describe('a chain', () => {
  test('is built, reordered and tuned, and each step shows what the library gives', async () => {
    const demo = await open('filters');
    const { page } = demo;
    await demo.pick('Source', CAT);
    await demo.resultOn('chelsea');
    await demo.press('Remove gray');
    await page.keyboard.press('Enter');
    expect(await stepNames(demo)).toEqual(['canny', 'dilate']);
    await add(demo, 'medianBlur');
    await demo.press('Move medianBlur up');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Enter');
    await add(demo, 'erode');
    expect(await stepNames(demo)).toEqual(['medianBlur', 'canny', 'dilate', 'erode']);
    await step(demo, 1).getByRole('slider').press('ArrowRight');
    await step(demo, 3).getByRole('radio', { name: 'cross' }).check();
    expect(await step(demo, 4).getByRole('radio', { name: 'rect' }).isChecked()).toBe(true);
    await demo.result();

    const { createVision, medianBlur, canny, dilate, erode } = ocellus;
    const vision = await createVision();
    const expected = async (filter) => Buffer.from((await vision.read(filter)).data);
    const blurred = medianBlur({ data: await pixelsOf(CAT), width: 451, height: 300 }, { size: 5 });
    const result = await expected(erode(dilate(canny(blurred), { shape: 'cross' })));
    expect((await shownPixels(demo)).equals(result)).toBe(true);

    expect(await page.locator('.strip span').allTextContents()).toEqual([
      '',
      ...Array(4).fill(expect.stringMatching(/^[\d.,]+ ms$/)),
    ]);
    const thumbnails = await page
      .locator('.strip canvas')
      .evaluateAll((all) => all.map((it) => it.toDataURL()));
    expect(new Set(thumbnails).size).toBe(5);
    await page.getByRole('radio', { name: '1 medianBlur' }).check();
    expect((await demo.result()).summary).toBe('After 1 of 4 steps');
    expect((await shownPixels(demo)).equals(await expected(blurred))).toBe(true);
    await vision.dispose();

    const copy = await demo.openShownCode();
    expect((await copiedPixels(copy, CAT)).equals(result)).toBe(true);
    const plain = await asPng('plain.png', blank(40, 30));
    expect(await copy.pick(plain)).toMatchObject({
      text: expect.stringMatching(/^Nothing is left/),
      sizes: [[40, 30]],
    });
    await demo.pick('Source', plain);
    expect((await demo.resultOn('plain.png')).detail).toMatch(/^Nothing is left/);

    const code = await demo.text('code');
    await page.reload();
    await demo.result();
    expect(await demo.text('code')).toBe(code);
    await demo.press('Reset');
    expect(await stepNames(demo)).toEqual(['gray', 'gaussianBlur', 'canny', 'dilate']);
  });

  test('crops and resizes any photo, and the source that it mixes in follows', async () => {
    const demo = await open('filters');
    await demo.pick('Source', CAT);
    await demo.resultOn('chelsea');
    for (const name of ['gaussianBlur', 'canny', 'dilate']) await demo.press(`Remove ${name}`);
    for (const name of ['crop', 'resize', 'blend']) await add(demo, name);
    await demo.slide('Left', 'End');
    await demo.slide('Longer side', 'ArrowLeft');
    const { rows } = await demo.choose('area');
    expect(rows.map(([, size]) => size)).toEqual(['451×300', '203×240', '109×128', '109×128']);

    const { createVision, gray, crop, resize, blend } = ocellus;
    const vision = await createVision();
    const source = { data: await pixelsOf(CAT), width: 451, height: 300 };
    const [rect, size] = [
      { x: 202, y: 30, width: 203, height: 240 },
      { width: 109, height: 128 },
    ];
    const sized = (picture) => resize(crop(picture, rect), { ...size, interpolation: 'area' });
    const { data } = await vision.read(blend(sized(gray(source)), sized(source), 0.5));
    await vision.dispose();
    expect((await shownPixels(demo)).equals(Buffer.from(data))).toBe(true);

    const copy = await demo.openShownCode();
    expect((await copiedPixels(copy, CAT)).equals(Buffer.from(data))).toBe(true);
    expect((await copy.pick(await asPng('dot.png', blank(1, 1)))).sizes).toEqual([[128, 128]]);
  });

  test('every filter takes the ends of its controls, and its code gives the same pixels', async () => {
    const demo = await open('filters', { viewport: { width: 1000, height: 500 } });
    const small = await asPng('small.png', sharp(CAT).resize(96));
    await demo.pick('Source', small);
    await demo.resultOn('small.png');
    const names = await demo.page
      .locator('.adder option')
      .evaluateAll((all) => all.map(({ value }) => value));
    expect(names).toHaveLength(22);

    // In one round trip, since each click of a real pointer waits for the page to paint.
    const build = (chain, end) =>
      demo.page.evaluate(
        ([chain, end]) => {
          const all = (selector) => [...document.querySelectorAll(selector)];
          for (const button of all('.chain [title^=Remove]')) button.click();
          for (const name of chain) {
            document.querySelector('.adder select').value = name;
            document.querySelector('.adder button').click();
          }
          for (const slider of all('.chain [type=range]')) {
            slider.value = end * slider.max;
            slider.dispatchEvent(new Event('input', { bubbles: true }));
          }
          for (const input of all('.chain [type=checkbox], .chain :nth-child(2) > [type=radio]'))
            input.click();
        },
        [chain, end],
      );
    for (const end of [0, 1]) {
      for (const chain of [names.slice(0, 11), names.slice(11)]) {
        await build(chain, end);
        expect(await stepNames(demo)).toEqual(chain);
      }
    }

    const vision = await ocellus.createVision();
    const source = { data: await pixelsOf(small.buffer), width: 96, height: 64 };
    await demo.page.evaluate(() => {
      HTMLCanvasElement.prototype.toBlob = function () {
        window.saved = [...this.getContext('2d').getImageData(0, 0, this.width, this.height).data];
      };
    });
    for (const name of names) {
      await build(['invert', name], 0.2);
      await demo.result();
      const [lines] = /let chain[^]*?(?=\/\/ No pixel)/.exec(await demo.text('code'));
      const chain = runInNewContext(`${lines} chain`, { Ocellus: ocellus, source });
      const saved = await demo.page.locator('#download').evaluate((button) => {
        button.click();
        button.ariaBusy = null;
        return btoa(String.fromCharCode(...window.saved));
      });
      expect(Buffer.from((await vision.read(chain)).data).toString('base64') === saved, name).toBe(true);
    }
    await vision.dispose();

    await build([], 0);
    expect((await demo.result()).detail).toBe('Choose a filter, and press Add.');
  });

  test('follows a video on a phone, where the picture and the strip leave room for the steps', async () => {
    const demo = await open('filters', PHONE);
    await demo.pick('Source', fixturePath('street-640x480.webm'));
    await demo.resultOn('street');
    const thumbnail = () =>
      demo.page
        .locator('.strip canvas')
        .nth(3)
        .evaluate((canvas) => canvas.toDataURL());
    const first = await thumbnail();
    await eventually(thumbnail).not.toBe(first);
    await demo.press('Pause');

    const remove = demo.page.getByRole('button', { name: 'Remove canny' });
    await remove.tap();
    expect(await stepNames(demo)).toEqual(['gray', 'gaussianBlur', 'dilate']);
    const { y, height } = await demo.page.locator('#viewer').boundingBox();
    expect(y).toBeGreaterThanOrEqual(0);
    expect(height).toBeLessThan(0.6 * PHONE.viewport.height);
  });
});
