// What those samples of 0.2.0 must give that no check of today's general recipes or of 0.1.0 covers.
/* global sample, blob, video */
import { readFileSync } from 'node:fs';
import { createVision } from 'ocellus';
import { expect, test } from 'vitest';
import { newChecks, startCamera } from '../docs/check-samples.mjs';
import { importSamples } from '../docs/recipe-modules.mjs';
import { cropImage } from '../image/reference/basics.mjs';
import { form } from '../scenes/align/photos.mjs';
import { pavement, place, sensor, walker } from '../scenes/detect/street.mjs';
import { difference } from '../scenes/manual.mjs';
import { shareOfWrongInk, sheet } from '../scenes/page/sheet.mjs';
import { fixturePath, grayPhoto, photo } from '../support/fixtures.mjs';
import { sharpOf } from '../support/rgb.mjs';
import { CHECKS as EARLIER } from './checks-0.1.0.mjs';

const [CHECKS, section] = newChecks();
export { CHECKS };

const wall = await grayPhoto('graf1');

/** For one sample that runs in Node. `check` gets its exports. */
const inNode = (heading, title, check) =>
  section(heading, ['js'], (_, code) => test(title, async () => check(...(await importSamples([code])))));

inNode('Read a form', 'a written field is told from bare paper', async ({ readForm }) => {
  const { source, reference } = await form('fields');
  const [surname, foot] = [268, 1520].map((y) => ({ x: 390, y, width: 780, height: 50 }));
  const answers = await readForm(source, reference, { surname, foot });
  expect([answers.surname.isFilled, answers.foot.isFilled]).toEqual([true, false]);
});

inNode('Stitch photos', 'two parts become the wall', async ({ stitch }) => {
  const panorama = await stitch([0, 300].map((x) => cropImage(wall, { x, y: 0, width: 500, height: 640 })));
  expect(await difference(sharpOf(panorama), sharpOf(wall), 400)).toBeLessThan(2);
});

inNode('Steady a clip', 'a jolt is undone', async ({ createSteadier }) => {
  const [first, jolted] = [200, 209].map((at) => cropImage(wall, { x: at, y: at, width: 320, height: 240 }));
  const steady = createSteadier(1);
  await steady(first);
  expect(await difference(sharpOf(jolted), sharpOf(first), 240)).toBeGreaterThan(15);
  expect(await difference(sharpOf(await steady(jolted)), sharpOf(first), 240)).toBeLessThan(2);
});

inNode('Count people across a line', 'one who crosses is counted once', async ({ countAcross }) => {
  const count = await countAcross({ x: 150, y: 200 }, { x: 150, y: 0 });
  const [figure, shoot] = [await walker(150), sensor(3)];
  let totals;
  for (let x = 60; x < 180; x += 7) {
    const frame = pavement(300, 200);
    place(frame, figure, x, 30);
    totals = await count(shoot(frame));
  }
  expect(totals).toEqual({ leftward: 0, rightward: 1 });
});

inNode('Scan a document', 'a photo becomes the page that was printed', async ({ scan }) => {
  expect(shareOfWrongInk((await scan(sheet().photo)).blackAndWhite)).toBeLessThan(0.025);
  expect(await scan(await photo('coffee'))).toBeNull();
});

CHECKS.set('Outline a poster', EARLIER.get('Track a poster'));

section('Put a cube on a poster', ['js'], ({ project, shots: [{ poster }] }, code) => {
  test("it stands on the poster's middle", async () => {
    for (const name of ['three.module.js', 'three.core.js'])
      project.write({ [name]: readFileSync(`node_modules/three/build/${name}`) });
    project.write({ 'poster.jpg': poster.file });
    const page = await project.openModule(code.replace("'three'", "'/three.module.js'"), '<canvas></canvas>');
    await page.evaluate(startCamera, [400, 300]);
    await page.evaluate(async () => {
      const [file, canvas] = [await blob('poster.jpg'), document.querySelector('canvas')];
      const seen = await createImageBitmap(file);
      globalThis.draw = (context) => context.drawImage(seen, 75, 50, 250, 200);
      // three.js gets this context, whose picture can be read at any time.
      canvas.getContext('webgl2', { preserveDrawingBuffer: true });
      await sample.showCube(file, video, canvas);
    });
    const isPainted = () => {
      const context = new OffscreenCanvas(400, 300).getContext('2d');
      context.drawImage(document.querySelector('canvas'), 0, 0);
      return [100, 150, 250, 300].map((x) => context.getImageData(x, 150, 1, 1).data[3] > 0);
    };
    await expect
      .poll(() => page.evaluate(isPainted), { timeout: 30_000 })
      .toEqual([false, true, true, false]);
  });
});

section('Store a target', ['js'], ({ project, shots: [{ poster }] }, code) => {
  test('Node writes bytes that find the picture', async () => {
    project.write({ 'poster.jpg': poster.file });
    await project.runInNode(code, 'poster.jpg', 'poster.target');
    const tracker = await (await createVision()).createTracker(project.read('poster.target', null));
    expect((await tracker.update(wall)).corners.x[1]).toBeCloseTo(wall.width - 1, -1);
  });
});

section('Recognise one of many', ['js'], ({ project }, code) => {
  test('a target that 0.2.0 stored is told from a new one', async () => {
    project.write({
      'wall.target': await (await createVision()).prepareTarget(wall),
      'box.target': readFileSync(fixturePath('0.2.0/box.target')),
      'scene.png': readFileSync(fixturePath('photos/box_in_scene.png')),
    });
    const page = await project.openModule(code);
    await page.evaluate(
      async () => (globalThis.list = await sample.openCatalogue(['wall.target', 'box.target'])),
    );
    const urls = async () => (await globalThis.list(await blob('scene.png'))).map(({ url }) => url);
    await expect.poll(() => page.evaluate(urls), { timeout: 30_000 }).toEqual(['box.target']);
  });
});
