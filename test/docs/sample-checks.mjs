// How each code sample is run, as written, and what it must give. Today's manual and that of 0.1.0 share these, by
// heading: a recipe that comes to be used in another way takes a new heading.
/* global sample, blob */
import { readFileSync } from 'node:fs';
import { createVision } from 'ocellus';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../conformance/inputs.mjs';
import { fixturePath, stored } from '../support/fixtures.mjs';
import { useProject } from './project.mjs';
import { cascadeXml, decode, difference, FACE, isFace, peopleIn, shootAll } from '../scenes/manual.mjs';

const { face } = stored('models');
const SMALL = await shootAll(false);

/** For each heading: the languages of its samples, and `declare(suite, ...code)`, which declares their tests. */
const SECTIONS = new Map();
const section = (heading, languages, declare) => SECTIONS.set(heading, { languages, declare });

/** Tests each of `samples` on each of `shots`, which are results of `shootAll` by name. */
export function checkSamples(samples, shots) {
  const suite = {
    project: useProject(),
    shots: Object.values(shots),
    atEachSize: test.each(Object.entries(shots)),
  };
  for (const heading of new Set(samples.map((sample) => sample.heading))) {
    const own = samples.filter((sample) => sample.heading === heading);
    const { languages, declare } = SECTIONS.get(heading) ?? {};
    describe(heading, () => {
      test('every sample has a test', () => expect(own.map(({ language }) => language)).toEqual(languages));
      declare?.(suite, ...own.map(({ code }) => code));
    });
  }
}

const outputOf = (page) => page.locator('output:not(:empty)').textContent();

/** Runs in the page: plays a canvas as a camera would, after `draw(context)`, which may change at any time. */
async function startCamera([width, height]) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  globalThis.draw = () => context.fillRect(0, 0, width, height);
  setInterval(() => globalThis.draw(context), 100);
  globalThis.video = Object.assign(document.createElement('video'), {
    muted: true,
    srcObject: canvas.captureStream(),
  });
  await document.body.appendChild(globalThis.video).play();
}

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

section('Find faces', ['html'], ({ project, atEachSize }, html) => {
  atEachSize('in %s', async (_, { portrait }) => {
    const page = await project.openPage(html);
    await page.waitForFunction(() => document.querySelector('input').onchange);
    await page.setInputFiles('input', { name: 'me.jpg', mimeType: 'image/jpeg', buffer: portrait.file });
    expect(await outputOf(page)).toBe('Faces: 1.');
  });
});

section('React and Next.js', ['js', 'js'], ({ project }, hook, unitTest) => {
  test('the hook renders on a server, and starts nothing there', async () => {
    project.write({ 'package.json': '{ "type": "module" }', 'use-faces.js': hook });
    const html = await project.runInNode(`
      import { createElement } from 'react';
      import { renderToString } from 'react-dom/server';
      import { useFaces } from './use-faces.js';
      console.log(renderToString(createElement(() => Object.keys(useFaces('a photo')).length)));`);
    expect(html).toBe('0\n');
  });

  test('its unit test passes', async () => {
    project.write({ 'use-faces.test.js': unitTest, 'portrait.jpg': SMALL.portrait.file });
    expect(await project.runVitest()).toMatchObject({ numPassedTests: 1, numFailedTests: 0 });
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

section('Use your own cascade or HOG model', ['js'], ({ project, atEachSize }, code) => {
  atEachSize('on %s', async (_, { portrait, street }) => {
    project.write({
      'cascade.xml': cascadeXml(face),
      'hog.yml': readFileSync(fixturePath('golden/hog-people.yml')),
      'portrait.jpg': portrait.file,
      'street.jpg': street.file,
    });
    const page = await project.openModule(code);
    const [faces, people] = await page.evaluate(async () => [
      await sample.findByCascade(await blob('portrait.jpg')),
      await sample.findByHog(await blob('street.jpg')),
    ]);
    expect(faces.map((box) => isFace(box, portrait.scale))).toEqual([true]);
    expect(peopleIn(people, street.scale)).toEqual([0, 1, 2]);
  });
});

section('Train a detector for your own object', ['js', 'js'], ({ project, atEachSize }, inPage, inNode) => {
  /** The portrait with its face, and two photos with none. */
  function writeExamples({ portrait, street, poster }) {
    project.write({ 'portrait.jpg': portrait.file, 'street.jpg': street.file, 'poster.jpg': poster.file });
    const [x, y, width, height] = Object.values(FACE).map((length) => length * portrait.scale);
    return { 'portrait.jpg': [{ x, y, width, height }], 'street.jpg': [], 'poster.jpg': [] };
  }

  atEachSize('a page learns a face from %s, and shows its progress', async (_, shot) => {
    const labels = writeExamples(shot);
    project.write({ 'small.jpg': SMALL.portrait.file });
    const page = await project.openModule(inPage, '<progress></progress>');
    const [faces, progress] = await page.evaluate(async (labels) => {
      const examples = Object.entries(labels).map(async ([name, boxes]) => ({
        source: await blob(name),
        boxes,
      }));
      await sample.learn(await Promise.all(examples));
      return [await sample.find(await blob('small.jpg')), document.querySelector('progress').value];
    }, labels);
    expect([faces.map((box) => isFace(box, 1)), progress]).toEqual([[true], 1]);
  });

  test('Node writes a model that finds it', async () => {
    project.write({ 'labels.json': JSON.stringify(writeExamples(SMALL)) });
    await project.runInNode(inNode);
    const model = JSON.parse(project.read('model.json'));
    const faces = await (await createVision()).detect(await decode(SMALL.portrait.file), model);
    expect(faces.map((box) => isFace(box, 1))).toEqual([true]);
  });
});

// Only the manual of 0.1.0 has this. Its second sample calls nothing of Ocellus.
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

section('Keep the page responsive with a worker', ['js'], ({ project, atEachSize }, code) => {
  atEachSize('on %s', async (_, { portrait }) => {
    project.write({ 'portrait.jpg': portrait.file });
    const page = await project.openModule(code);
    const faces = await page.evaluate(async () => sample.findFaces(await blob('portrait.jpg')));
    expect(faces.map((box) => isFace(box, portrait.scale))).toEqual([true]);
    expect(page.workers()).toHaveLength(1);
  });
});

section('Node with sharp', ['js'], ({ project, atEachSize }, code) => {
  atEachSize('on %s', async (_, { portrait }) => {
    project.write({ 'portrait.jpg': portrait.file });
    const faces = JSON.parse(await project.runInNode(code, 'portrait.jpg'));
    expect(faces.map((box) => isFace(box, portrait.scale))).toEqual([true]);
  });
});

section('Content Security Policy', ['html', 'js'], ({ project, atEachSize }, html, app) => {
  atEachSize('on %s', async (_, { portrait }) => {
    project.write({ 'app.js': app, 'photo.jpg': portrait.file });
    const page = await project.openPage(html);
    expect(await outputOf(page)).toBe('Faces: 1.');
    expect(page.workers().map((worker) => worker.url())).toEqual([
      expect.stringMatching(/\/worker-thread\.js$/),
    ]);
  });
});

section('Offline and WebView bundles', ['js', 'html'], ({ project, atEachSize }, pack, html) => {
  atEachSize('on %s', async (_, { portrait }) => {
    project.write({ 'cascade.xml': cascadeXml(face), 'photo.jpg': portrait.file });
    await project.runInNode(pack);
    expect(await outputOf(await project.openPage(html, { fromDisk: true }))).toBe('Found: 1.');
  });
});
