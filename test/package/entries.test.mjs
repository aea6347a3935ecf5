// The smaller entry points: their calls, their answers, and what they leave out.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gzipSync } from 'node:zlib';
import * as everything from 'ocellus';
import * as align from 'ocellus/align';
import * as corners from 'ocellus/corners';
import * as detect from 'ocellus/detect';
import * as image from 'ocellus/image';
import * as train from 'ocellus/train';
import { describe, expect, test } from 'vitest';
import { assertSame } from '../conformance/compare.mjs';
import { makeSource } from '../conformance/inputs.mjs';
import { useBrowser, WASM_BACKENDS } from '../support/backends.mjs';
import { EVERY_OPERATION } from '../support/every-operation.mjs';
import { models } from '../support/models.mjs';
import { kitScript } from '../support/use-kit.mjs';

const COMMON = ['read', 'gray', 'stats', 'dispose'];

const CALLS = {
  image: [
    'resize',
    'equalize',
    'findContours',
    'connectedComponents',
    'measure',
    'goodFeatures',
    'matchTemplate',
    'houghLines',
    'houghCircles',
  ],
  corners: ['resize', 'equalize', 'pyramid', 'fast', 'goodFeatures'],
  detect: ['hog', 'detect', 'createObjectTracker'],
  train: ['hog', 'detect', 'createObjectTracker', 'trainDetector'],
  align: [
    'harris',
    'orb',
    'match',
    'findTransform',
    'warp',
    'flow',
    'align',
    'findPage',
    'createPageTracker',
    'binarize',
    'scan',
    'prepareTarget',
    'createTracker',
    'createMultiTracker',
    'goodFeatures',
  ],
};

const script = (name) => readFileSync(`dist/${name}.min.js`, 'utf8');
const scene = makeSource({ width: 96, height: 136, channels: 4, content: 'patches' });

test.each(Object.entries({ corners: 55, image: 95, detect: 116, align: 260 }))(
  '%s.min.js is at most %i KB gzipped',
  (name, kilobytes) => expect(gzipSync(script(name)).length).toBeLessThanOrEqual(1000 * kilobytes),
);

test('train.min.js is at most 10 KB more than detect.min.js', () =>
  expect(gzipSync(script('train')).length - gzipSync(script('detect')).length).toBeLessThanOrEqual(10_000));

test('between them they have every call', async () => {
  const all = Object.keys(await everything.createVision());
  expect(all.sort()).toEqual([...new Set([...COMMON, ...Object.values(CALLS).flat()])].sort());
});

/** The first method that a sample calls. */
async function methodOf(sample) {
  const spy = new Proxy({}, { get: (_, name) => () => Promise.reject(name) });
  return sample(spy, scene, models).catch((name) => name);
}

describe.each(Object.entries(CALLS))('ocellus/%s', (name, calls) => {
  test.each(WASM_BACKENDS)('gives the answers of the whole library on %s', async (backend) => {
    const { createVision, VisionError } = { align, corners, detect, image, train }[name];
    const [part, whole] = [await createVision({ backend }), await everything.createVision({ backend })];
    expect(Object.keys(part).sort()).toEqual([...COMMON, ...calls].sort());
    expect(VisionError).toBe(everything.VisionError);
    const compared = new Set(['stats', 'dispose']);
    for (const sample of Object.values(EVERY_OPERATION)) {
      const method = await methodOf(sample);
      if (!(method in part)) continue;
      assertSame(await sample(part, scene, models), await sample(whole, scene, models), 0, method);
      compared.add(method);
    }
    expect([...compared].sort()).toEqual(Object.keys(part).sort());
    expect((await part.stats()).lastBackend).toBe(backend);
  });

  test('can be required, and probes the device', async () => {
    const { probe } = createRequire(import.meta.url)(`ocellus/${name}`);
    expect(await probe()).toMatchObject({ wasm: 'works', simd: 'works' });
  });
});

test.each([
  ['acl-orb', 'corners'],
  ['minRadius', 'image'],
  ['blockStride', 'detect', 'train'],
  ['minNeighbors', 'detect', 'train'],
  ['onProgress', 'train'],
  ['crossCheck', 'align'],
  ['minInliers', 'align'],
])('only the script that needs it has the code for %s', (word, ...owners) =>
  expect(Object.keys(CALLS).filter((name) => script(name).includes(word))).toEqual(owners),
);

test('ocellus/image carries no WebGL2, and says nothing of it', async () => {
  expect(['corners', 'image'].map((name) => script(name).includes('createShader'))).toEqual([true, false]);
  expect((await image.probe()).webgl2).toBe('untested');
});

describe('as a script tag', () => {
  const browser = useBrowser();

  test.each([[['detect', 'align']], [['align', 'corners', 'detect']]])(
    '%s give the calls of all',
    async (names) => {
      const scripts = [...names, 'models/face', 'models/people'].map((name) => `/dist/${name}.min.js`);
      const page = await browser.open({
        scripts: [...scripts, browser.server.add('text/javascript', kitScript)],
      });
      const samples = ['face', 'people', 'objectTrackerUpdate', 'orb', 'warp', 'binarize'];
      const [calls, results] = await page.run(
        async (samples, scene) => {
          const vision = await Ocellus.createVision();
          const chosen = Object.fromEntries(samples.map((name) => [name, Kit.EVERY_OPERATION[name]]));
          return [Object.keys(vision), await Kit.results(vision, scene, Ocellus.models, chosen)];
        },
        samples,
        scene,
      );
      expect(new Set(calls)).toEqual(new Set([...COMMON, ...names.flatMap((name) => CALLS[name])]));
      const whole = await everything.createVision();
      for (const name of samples)
        assertSame(results[name], await EVERY_OPERATION[name](whole, scene, models), 0, name);
    },
  );

  test.each([
    ...Object.keys(CALLS).map((name) => [[name], name === 'image' ? 'wasm-simd' : 'webgl2']),
    [['corners', 'image'], 'webgl2'],
    [['image', 'corners'], 'webgl2'],
  ])("with %s, gray under 'webgl2' runs on %s", async (names, backend) => {
    const page = await browser.open({ scripts: names.map((name) => `/dist/${name}.min.js`) });
    const [gray, { lastBackend }] = await page.run(async (scene) => {
      const vision = await Ocellus.createVision({ backend: 'webgl2' });
      return [await vision.gray(scene, { maxSide: 50 }), await vision.stats()];
    }, scene);
    assertSame(gray, await (await everything.createVision()).gray(scene, { maxSide: 50 }));
    expect(lastBackend).toBe(backend);
  });
});
