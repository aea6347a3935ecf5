// What those samples of 0.1.0 must give whose headings today's manual lacks.
/* global sample, blob */
import { createVision } from 'ocellus';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { seededRandom } from '../conformance/inputs.mjs';
import { newChecks, outputOf, startCamera } from '../docs/check-samples.mjs';
import { difference, FACE, shootAll } from '../scenes/manual.mjs';
import { decode } from '../support/rgb.mjs';

const [CHECKS, section] = newChecks();
export { CHECKS };

const SMALL = await shootAll(false);

section('Ocellus', ['html'], ({ project, atEachSize }, html) => {
  atEachSize('the page finds corners and the face in %s', async (_, { portrait }) => {
    const page = await project.openPage(html);
    await page.waitForFunction(() => document.querySelector('input').onchange);
    await page.setInputFiles('input', { name: 'me.jpg', mimeType: 'image/jpeg', buffer: portrait.file });
    const [, corners, faces] = /^Corners: (\d+)\. Faces: (\d+)\.$/.exec(await outputOf(page)).map(Number);
    const { count } = await (
      await createVision()
    ).fast(await decode(portrait.file), { threshold: 20, maxSide: 640 });
    // The two JPEG decoders differ a little.
    expect(corners / count).toBeCloseTo(1, 1);
    expect(faces).toBe(1);
  });
});

section('Crop a face from an upload', ['js'], ({ project, atEachSize }, code) => {
  atEachSize('from %s', async (_, { portrait, street }) => {
    project.write({ 'portrait.jpg': portrait.file, 'street.jpg': street.file });
    const page = await project.openModule(code);
    const [crop, none] = await page.evaluate(async () => [
      [...new Uint8Array(await (await sample.cropFace(await blob('portrait.jpg'))).arrayBuffer())],
      await sample.cropFace(await blob('street.jpg')),
    ]);
    // The bundled model's box is up to a fifth larger than OpenCV's, and its centre may differ by a few pixels.
    const shifts = [-3, 0, 3].flatMap((x) => [-3, 0, 3].map((y) => [x, y]));
    const differences = [24, 30, 36].flatMap((margin) =>
      shifts.map(([x, y]) => {
        const side = FACE.width + 2 * margin;
        const region = {
          left: FACE.left + x - margin,
          top: FACE.top + y - margin,
          width: side,
          height: side,
        };
        return difference(sharp(Buffer.from(crop)), sharp(SMALL.portrait.file).extract(region), 16);
      }),
    );
    expect(Math.min(...(await Promise.all(differences)))).toBeLessThan(12);
    expect(none).toBeNull();
  });
});

section('Count people in video', ['js'], ({ project }, code) => {
  test('as they come into a 1080p camera and leave it', async () => {
    project.write({ 'street.jpg': SMALL.street.file });
    const page = await project.openModule(code, '<output></output>');
    await page.evaluate(startCamera, [1920, 1080]);
    await page.evaluate(() =>
      sample.countPeople(globalThis.video, (count) => (document.querySelector('output').value = count)),
    );
    expect(await outputOf(page)).toBe('0');
    for (const [name, count] of [
      ['street.jpg', '3'],
      [null, '0'],
    ]) {
      await page.evaluate(async (name) => {
        const scene = name && (await createImageBitmap(await blob(name)));
        globalThis.draw = (context) =>
          scene ? context.drawImage(scene, 510, 0, 900, 1080) : context.fillRect(0, 0, 1920, 1080);
      }, name);
      await expect.poll(() => outputOf(page), { timeout: 30_000 }).toBe(count);
    }
  });
});

section('Align a scan to its template', ['js'], ({ project, atEachSize }, code) => {
  atEachSize('from %s', async (_, { poster, street }) => {
    const askew = sharp(poster.file).autoOrient().rotate(187, { background: '#ccc' });
    const scan = await askew.jpeg({ optimiseCoding: false }).toBuffer();
    project.write({ 'template.jpg': poster.file, 'scan.jpg': scan, 'other.jpg': street.file });
    const page = await project.openModule(code);
    const [aligned, none] = await page.evaluate(async () => {
      const { data, width, height } = await sample.alignScan(
        await blob('scan.jpg'),
        await blob('template.jpg'),
      );
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      canvas.getContext('2d').putImageData(new ImageData(data, width, height), 0, 0);
      return [
        canvas.toDataURL('image/jpeg').split(',')[1],
        await sample.alignScan(await blob('other.jpg'), await blob('template.jpg')),
      ];
    });
    const template = sharp(poster.file).autoOrient();
    // A shift of one pixel in 800 makes this 6.4.
    expect(await difference(sharp(Buffer.from(aligned, 'base64')), template, 400)).toBeLessThan(6);
    expect(none).toBeNull();
  });
});

section('Track a poster', ['js'], ({ project, atEachSize }, code) => {
  atEachSize('known from %s', async (_, { poster }) => {
    project.write({ 'poster.jpg': poster.file, 'seen.jpg': SMALL.poster.file });
    const page = await project.openModule(code, '<svg><polygon /></svg>');
    await page.evaluate(startCamera, [1280, 720]);
    await page.evaluate(async () =>
      sample.trackPoster(await blob('poster.jpg'), globalThis.video, document.querySelector('polygon')),
    );
    const outline = async () =>
      (await page.getAttribute('polygon', 'points'))?.split(/[ ,]/).filter(Boolean).map(Number);

    for (const [x, y, width, height] of [
      [200, 100, 500, 400],
      [230, 110, 520, 420],
      [0, 0, 0, 0],
    ]) {
      await page.evaluate(
        async (place) => {
          const seen = await createImageBitmap(await blob('seen.jpg'));
          globalThis.draw = (context) => (
            context.fillRect(0, 0, 1280, 720),
            context.drawImage(seen, ...place)
          );
        },
        [x, y, width, height],
      );
      const corners = width ? [x, y, x + width, y, x + width, y + height, x, y + height] : [];
      const within5 = corners.map((value) => expect.closeTo(value, -1));
      await expect.poll(outline, { timeout: 30_000 }).toEqual(within5);
    }
    expect(await page.getAttribute('svg', 'viewBox')).toBe('0 0 1280 720');
  });
});

// The second sample calls nothing of Ocellus. The model that it writes is among the stored ones.
section('Train a HOG model with scikit-learn', ['js', 'python'], ({ project, shots }, describeCrops) => {
  const [POSITIVES, NEGATIVES] = [12, 120];

  async function writeCrops() {
    const random = seededRandom(1);
    const upTo = (limit) => Math.floor(limit * random());
    const { portrait, street, poster } = SMALL;
    for (let i = 0; i < POSITIVES + NEGATIVES; i++) {
      const isPositive = i < POSITIVES;
      const side = isPositive ? FACE.width - 4 + upTo(9) : 48 + upTo(150);
      const [left, top] = isPositive
        ? [FACE.left - 4 + upTo(9), FACE.top - 4 + upTo(9)]
        : [upTo(360 - side), upTo(432 - side)];
      const { file } = isPositive ? portrait : [street, poster][i % 2];
      const crop = await sharp(file).extract({ left, top, width: side, height: side }).toBuffer();
      project.write({ [`${isPositive ? 'positive' : 'negative'}/${i}.jpg`]: crop });
    }
  }

  test('the crops are described', async () => {
    await writeCrops();
    project.write({ 'negative/whole.jpg': shots.at(-1).street.file });
    await project.runInNode(describeCrops);
    const { windowSize, descriptors, labels } = JSON.parse(project.read('samples.json'));
    expect(windowSize).toEqual([48, 48]);
    expect(labels).toEqual([...Array(NEGATIVES + 1).fill(0), ...Array(POSITIVES).fill(1)]);
    expect(descriptors.map(({ length }) => length)).toEqual(labels.map(() => 5 * 5 * 36));
  });
});
