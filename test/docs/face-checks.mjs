// What the recipes for faces must give.
/* global sample, blob */
import { readFileSync } from 'node:fs';
import { createVision, transformPoints } from 'ocellus';
import face from 'ocellus/models/face';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { difference, FACE } from '../scenes/manual.mjs';
import { fixturePath, photo } from '../support/fixtures.mjs';
import { decode } from '../support/rgb.mjs';
import { newChecks } from './check-samples.mjs';

const [CHECKS, section] = newChecks();
export { CHECKS };

/** In the portrait. Model-labelled. */
const EYES = { x: [203, 247], y: [101, 103] };

const vision = await createVision();
const fromDataUrl = (url) => Buffer.from(url.split(',')[1], 'base64');

/** Runs in the page: a camera of 640×480 that shows the portrait to the left of its middle. */
function mockCamera() {
  navigator.mediaDevices.getUserMedia = async () => {
    const portrait = await createImageBitmap(await (await fetch('portrait.jpg')).blob());
    const camera = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
    setInterval(() => camera.getContext('2d').drawImage(portrait, 0, 60), 100);
    return camera.captureStream();
  };
}

/** The middle of what is drawn in lime. */
function limeMiddleOf({ data, width, height }) {
  const [xs, ys] = [[], []];
  for (let i = 0; i < width * height; i++) {
    const [red, green, blue] = data.subarray(3 * i);
    if (green < 200 || red + blue > 150) continue;
    xs.push(i % width);
    ys.push(Math.floor(i / width));
  }
  return [(Math.min(...xs) + Math.max(...xs)) / 2, (ys[0] + ys.at(-1)) / 2];
}

section('Draw over a mirrored video', ['html'], ({ project, shots: [{ portrait }] }, html) => {
  // The view is 360×480, so these are the scale and the offsets of each fit.
  test.each([
    ['cover', 1, -140, 0],
    ['contain', 0.5625, 0, 105],
  ])('the box lies on the face under object-fit: %s', async (fit, scale, left, top) => {
    project.write({ 'portrait.jpg': portrait.file });
    const page = await project.openPage(`<script>(${mockCamera})()</script>${html.replace('cover', fit)}`);
    const shown = async () => decode(await page.locator('.view').screenshot());
    const expected = [
      left + scale * (640 - FACE.left - FACE.width / 2),
      top + scale * (60 + FACE.top + FACE.height / 2),
    ];
    const errorOf = ([x, y]) => Math.hypot(x - expected[0], y - expected[1]);
    await expect.poll(async () => errorOf(limeMiddleOf(await shown())), { timeout: 30_000 }).toBeLessThan(10);

    await page.addStyleTag({ content: 'canvas { display: none }' });
    const [{ x, y, width, height }] = await vision.detect(await shown(), face);
    expect(errorOf([x + width / 2, y + height / 2])).toBeLessThan(10);
  });
});

section('Blur faces', ['js'], ({ project, atEachSize }, code) => {
  async function blurred(file) {
    project.write({ 'photo.jpg': file });
    const page = await project.openModule(code);
    return fromDataUrl(
      await page.evaluate(async () =>
        (await sample.blurFaces(await blob('photo.jpg'))).toDataURL('image/jpeg'),
      ),
    );
  }

  atEachSize('the face in %s goes, and the suit stays', async (_, { portrait }) => {
    const [before, after] = await Promise.all(
      [portrait.file, await blurred(portrait.file)].map((file) =>
        sharp(file).autoOrient().resize(512).toBuffer(),
      ),
    );
    const changeIn = (part) =>
      difference(sharp(before).extract(part), sharp(after).extract(part), part.width);
    expect(await changeIn(FACE)).toBeGreaterThan(20);
    expect(await changeIn({ left: 100, top: 250, width: 250, height: 250 })).toBeLessThan(3);
    expect(await vision.detect(await decode(after), face)).toEqual([]);
  });

  test("ten faces, some at the photo's edge, all go", async () => {
    const file = readFileSync(fixturePath('photos/composites.jpg'));
    expect(await vision.detect(await decode(file), face)).toHaveLength(10);
    expect(await vision.detect(await decode(await blurred(file)), face)).toEqual([]);
  });
});

section('Make a level avatar', ['js'], ({ project, atEachSize }, code) => {
  atEachSize('from %s, and the same from a copy that leans', async (_, { portrait, street }) => {
    const leaning = await sharp(portrait.file).autoOrient().resize(800).rotate(25).toBuffer();
    project.write({ 'upright.jpg': portrait.file, 'leaning.jpg': leaning, 'street.jpg': street.file });
    const page = await project.openModule(code);
    const [upright, levelled, none] = await page.evaluate(async () => {
      const avatars = [];
      for (const name of ['upright', 'leaning', 'street'])
        avatars.push(await sample.makeAvatar(await blob(`${name}.jpg`)));
      return avatars.map(
        (avatar) => avatar && { data: new Uint8Array(avatar.data), width: 256, height: 256 },
      );
    });
    for (const avatar of [upright, levelled]) {
      const { matrix } = await vision.align(await photo('astronaut'), avatar, { model: 'similarity' });
      const { x, y } = transformPoints(matrix, EYES);
      expect(Math.abs(Math.atan2(y[1] - y[0], x[1] - x[0])) * (180 / Math.PI)).toBeLessThan(6);
      expect(Math.hypot((x[0] + x[1]) / 2 - 128, (y[0] + y[1]) / 2 - 115)).toBeLessThan(8);
      expect((x[1] - x[0]) / 256).toBeCloseTo(0.22, 1);
    }
    expect(none).toBeNull();
  });
});
