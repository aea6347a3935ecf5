// The code that each view shows, saved and opened as a visitor would.
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { fixturePath } from '../support/fixtures.mjs';
import { asPng, blank, eventually, numbersIn, photoPath, useDemo } from './driver.mjs';

const open = useDemo();

const [ASTRONAUT, BOX, CAT] = ['astronaut', 'box', 'chelsea'].map(photoPath);
const STREET_CLIP = fixturePath('street-640x480.webm');

describe('the code for a photo', () => {
  test('gives what the page gave for 12 megapixels, and then the result of each later pick', async () => {
    const demo = await open('corners');
    const buffer = await sharp(ASTRONAUT).resize(4000, 3000).jpeg().toBuffer();
    const large = { name: 'large.jpg', mimeType: 'image/jpeg', buffer };
    await demo.pick('Source', large);
    await demo.resultOn('large.jpg');
    const [count] = numbersIn((await demo.slide('Threshold', 'ArrowRight')).summary);

    const copy = await demo.openShownCode();
    const { text, marked } = await copy.pick(large);
    expect(text).toBe(`Corners: ${count}`);
    expect(marked).toBeGreaterThan(count);
    const nothing = { text: 'Corners: 0', sizes: [[64, 48]], marked: 0 };
    const grey = await asPng('grey.png', blank(64, 48));
    expect(await copy.pick(grey)).toEqual(nothing);

    const bad = await copy.pick({
      name: 'bad.png',
      mimeType: 'image/png',
      buffer: Buffer.from('not pixels'),
    });
    expect(bad).toMatchObject({ text: expect.stringMatching(/decode/), sizes: [] });
    // The last pick wins, though the one before it is still being read.
    await copy.page.locator('input').setInputFiles(large);
    expect(await copy.pick(grey)).toEqual(nothing);
  });

  test('follows the controls, in HOG, Faces and Pyramid', async () => {
    const demo = await open('hog');
    await demo.pick('Source', ASTRONAUT);
    await demo.resultOn('astronaut.png');
    const [values] = numbersIn((await demo.slide('Cell size', 'ArrowRight')).summary);
    let copy = await demo.openShownCode();
    expect((await copy.pick(ASTRONAUT)).text).toBe(`Values: ${values}`);
    expect((await copy.pick(CAT)).text).toBe(`Values: ${44 * 29 * 36}`);

    await demo.visit('Faces');
    await demo.page.getByRole('switch', { name: 'Find eyes' }).check();
    expect((await demo.choose('LBP')).summary).toBe('1 face, 2 eyes');
    copy = await demo.openShownCode();
    const { text, marked } = await copy.pick(ASTRONAUT);
    expect([text, marked > 100]).toEqual(['Faces: 1, eyes: 2', true]);
    expect(await copy.pick(BOX)).toMatchObject({ text: 'Faces: 0, eyes: 0', marked: 0 });

    await demo.page.getByRole('switch', { name: 'Run in a worker' }).uncheck();
    const { detail, rows } = await demo.visit('Pyramid');
    copy = await demo.openShownCode();
    await copy.pick(CAT);
    expect(await copy.pick(ASTRONAUT)).toMatchObject({
      text: detail,
      sizes: rows.map((row) => row.slice(1)),
    });
  });

  test('of Alignment draws both photos, and says when they do not align', async () => {
    const copy = await (await open('alignment')).openShownCode();
    const { text, sizes } = await copy.pick(BOX, photoPath('box_in_scene'));
    expect([text, sizes.join(' ')]).toEqual([expect.stringMatching(/^Aligned/), '512,384 324,223 512,384']);
    // The overlay has the second photo at half its brightness, and the first in full where the box lies.
    const ratios = await copy.page.evaluate(() => {
      const [overlay, , second] = document.querySelectorAll('canvas');
      const sum = (canvas, rect) =>
        canvas
          .getContext('2d')
          .getImageData(...rect)
          .data.reduce((all, level, i) => all + (i % 4 ? 0 : level));
      return [
        [400, 20, 80, 80],
        [130, 190, 100, 80],
      ].map((rect) => sum(overlay, rect) / sum(second, rect));
    });
    expect(ratios[0]).toBeCloseTo(0.5, 1);
    expect(ratios[1]).toBeGreaterThan(0.9);
    expect((await copy.pick(undefined, CAT)).text).toBe('No alignment');
  });
});

describe('the code for a moving sample', () => {
  test('takes a video file or a photo, and needs no camera', async () => {
    const demo = await open('people');
    expect(await demo.text('code')).not.toContain('getUserMedia');
    await demo.pick('Source', photoPath('street'));
    const [count] = numbersIn((await demo.resultOn('street.png')).summary);
    await demo.press('Sample');
    await demo.resultOn('Street');

    const copy = await demo.openShownCode();
    const playing = await copy.pick(STREET_CLIP);
    expect(playing).toMatchObject({ text: expect.stringMatching(/^People: [1-9]/), sizes: [[640, 480]] });
    const frame = () => copy.page.locator('canvas').evaluate((canvas) => canvas.toDataURL('image/jpeg', 0));
    await eventually(frame).not.toBe(await frame());

    await copy.pick(photoPath('street'));
    await eventually(copy.result).toMatchObject({ text: `People: ${count}`, sizes: [[768, 432]] });
    expect(await copy.pick(CAT)).toEqual({ text: 'People: 0', sizes: [[451, 300]], marked: 0 });
  });

  test('of Tracking draws on what it finds, and names it', async () => {
    const copy = await (await open('tracking')).openShownCode();
    const name = '<b>box</b>.png';
    const targets = [ASTRONAUT, BOX].map((path, i) => ({
      name: i ? name : 'astronaut.png',
      mimeType: 'image/png',
      buffer: readFileSync(path),
    }));
    const { text, marked } = await copy.pick(targets, photoPath('box_in_scene'));
    expect([text, marked > 300]).toEqual([name, true]);
    expect(await copy.pick(undefined, CAT)).toMatchObject({ text: 'No target in sight', marked: 0 });
    expect((await copy.pick(CAT)).text).toBe('chelsea.png');
  });
});
