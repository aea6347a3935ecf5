// The cascade's shaders against WebAssembly.
import face from 'ocellus/models/face-haar';
import { parseCascade } from 'ocellus/parse';
import { beforeAll, describe, expect, test } from 'vitest';
import { makeSource } from '../conformance/inputs.mjs';
import { cropImage } from '../image/reference/basics.mjs';
import { useVision } from '../support/backends.mjs';
import { grayPhoto } from '../support/fixtures.mjs';
import { kitScript, useKit } from '../support/use-kit.mjs';
import { acceptAll, makeCascade } from './random-cascades.mjs';
import { CASCADE_FILES, subjectOf, xmlOf } from './stock.mjs';

const RAW = { minNeighbors: 0 };

const cpu = useVision('wasm-simd');
const browser = useKit('chromium');
let page;

beforeAll(async () => {
  page = await browser.open({
    scripts: ['/dist/ocellus.min.js', browser.server.add('text/javascript', kitScript)],
    before: () => delete globalThis.WebAssembly,
  });
  await page.run(async () => void (globalThis.vision = await Ocellus.createVision()));
});

/** Expects WebAssembly's windows and scores, and gives their number. */
async function compare(...args) {
  const expected = await cpu.detect(...args);
  expect(await page.run((...args) => globalThis.vision.detect(...args), ...args)).toEqual(expected);
  return expected.length;
}

/** The same, and also gives what the GPU was asked to do. */
async function watch(...args) {
  await page.run(() => {
    const asked = { grayReads: 0, mostNodes: 0 };
    let fragments = 0;
    const undos = [
      Kit.patchGl('readPixels', function (original, ...args) {
        asked.grayReads += args[4] === this.RGBA;
        original(...args);
      }),
      Kit.patchGl('viewport', (original, ...args) => ((fragments = args[2] * args[3]), original(...args))),
      Kit.patchGl('drawArrays', function (original, ...args) {
        const program = this.getParameter(this.CURRENT_PROGRAM);
        const place = this.getUniformLocation(program, 'nodeCount');
        if (place) asked.mostNodes = Math.max(asked.mostNodes, this.getUniform(program, place) * fragments);
        original(...args);
      }),
    ];
    globalThis.stopWatching = () => (undos.forEach((undo) => undo()), asked);
  });
  return { windows: await compare(...args), ...(await page.run(() => globalThis.stopWatching())) };
}

test.each(CASCADE_FILES)("%s gives WebAssembly's windows and scores", async (file) => {
  const model = parseCascade(xmlOf(file));
  const subject = await subjectOf(file);
  expect(await compare(subject, model, RAW)).toBeGreaterThan(0);
});

test("under script-src 'self' the bundled face model gives WebAssembly's faces, with no options", async () => {
  const strict = await browser.openKit({ headers: { 'content-security-policy': "script-src 'self'" } });
  const src = browser.server.add('text/javascript', 'globalThis.started = Ocellus.createVision()');
  const portrait = cropImage(await grayPhoto('astronaut'), { x: 70, y: 20, width: 320, height: 200 });
  const { faces, stats } = await strict.run(
    async (src, portrait) => {
      await Kit.loadScript(src);
      const vision = await globalThis.started;
      return { faces: await vision.detect(portrait, Ocellus.models.faceHaar), stats: await vision.stats() };
    },
    ...[src, portrait],
  );
  expect(stats).toMatchObject({ lastBackend: 'webgl2', reason: expect.stringMatching(/forbidden/) });
  expect(faces).toHaveLength(1);
  expect(faces).toEqual(await cpu.detect(portrait, face));
});

describe('the GPU', () => {
  const source = makeSource({ width: 60, height: 40, content: 'noise' });

  /** Stages of these many copies of one LBP stump, which passes about half of all windows. */
  function repeated(...stageSizes) {
    const each = (items) =>
      Array.from({ length: stageSizes.reduce((sum, size) => sum + size) }, () => items).flat();
    return {
      ...acceptAll(6),
      stageSizes,
      stageThresholds: stageSizes.map(() => 0),
      treeSizes: each([1]),
      children: each([0, -1]),
      nodeFeatures: each([0]),
      nodeTests: each(Array(8).fill(0x5a5a5a5a)),
      leaves: each([0.75, -1]),
    };
  }

  test('settles a window by itself unless it comes close to a threshold', async () => {
    const model = makeCascade({ width: 12, height: 12, tilted: true, stages: 2, seed: 7 });
    const { windows, grayReads } = await watch(source, model, RAW);
    expect([windows > 10, grayReads]).toEqual([true, 0]);
    const onTheMark = { ...acceptAll(6), leaves: [1024, 1024], stageThresholds: [1024] };
    expect((await watch(source, onTheMark, RAW)).grayReads).toBe(1);
  });

  test.each([[[400]], [[400, 2]], [[2, 700, 1]]])(
    'takes stages of %j trees, which outgrow a uniform block',
    async (sizes) => {
      expect(await compare(source, repeated(...sizes), { ...RAW, scaleFactor: 2 })).toBeGreaterThan(50);
    },
  );

  test('lets any stage of a round reject a window, or mark it as borderline', async () => {
    // The stages of 200 trees share a round, and each takes a draw of its own.
    const model = repeated(1, 600, 200, 200, 200);
    const masks = [
      ...Array(601).fill(-1),
      ...[0x5a5a5a5a, 0x3c3c3c3c, ~0x11111111].flatMap((mask) => Array(200).fill(mask)),
    ];
    model.nodeTests = masks.flatMap((mask) => Array(8).fill(mask));
    const options = { ...RAW, scaleFactor: 2 };
    const settled = await watch(source, model, options);
    expect([settled.windows > 10, settled.grayReads]).toEqual([true, 0]);
    // Every window that passes the first of them now does so by a hair.
    const borderline = await watch(source, { ...model, stageThresholds: [0, 0, 150, 0, 0] }, options);
    expect([borderline.windows, borderline.grayReads]).toEqual([settled.windows, 1]);
  });

  test.each(['haar', 'lbp'])('scans %s levels that are wider than an atlas', async (featureType) => {
    const model = makeCascade({
      featureType,
      width: 11,
      height: 9,
      tilted: featureType === 'haar',
      stages: 2,
      seed: 7,
    });
    const wide = makeSource({ width: 2200, height: 32, content: 'noise' });
    expect(await compare(wide, model, { ...RAW, scaleFactor: 2 })).toBeGreaterThan(20);
  });

  test('keeps every draw short, even when nearly all windows survive', async () => {
    // All 135,000 windows pass the first stage, and few the second, which shares a draw with the third.
    const model = { ...repeated(1, 1, 255), stageThresholds: [-2, 0, 0] };
    model.nodeTests = model.nodeTests.map((_, i) => (i % 8 === 3 ? 0x10 : 0));
    const large = makeSource({ width: 760, height: 720, content: 'noise' });
    const { windows, mostNodes } = await watch(large, model, { ...RAW, maxSize: 6 });
    expect(windows).toBeGreaterThan(20);
    expect(mostNodes).toBeGreaterThan(2 ** 24);
    expect(mostNodes).toBeLessThanOrEqual(2 ** 25);
  });

  test('keeps a cascade from one call to the next', async () => {
    const uploads = await page.run(
      async (source, model) => {
        let uploads = 0;
        const undo = Kit.patchGl('bufferData', function (original, target, ...args) {
          uploads += target === this.UNIFORM_BUFFER;
          original(target, ...args);
        });
        for (const maxSide of [60, 50, 40]) await globalThis.vision.detect(source, model, { maxSide });
        undo();
        return uploads;
      },
      ...[source, repeated(2, 3)],
    );
    expect(uploads).toBe(1);
  });
});

test.each([
  ['haar', '<0.0;', '<0.01;'],
  ['lbp', 'uvec3(2,4,8)', 'uvec3(2,8,4)'],
])('a GPU that gets %s features wrong fails the check', async (featureType, right, wrong) => {
  const failure = await browser.run(
    async (right, wrong, model) => {
      Kit.patchGl('shaderSource', (original, shader, text) => original(shader, text.replace(right, wrong)));
      const vision = await Ocellus.createVision({ backend: 'webgl2' });
      return Kit.failure(vision.detect(Kit.scene(), model));
    },
    ...[right, wrong, makeCascade({ featureType, width: 12, height: 12, tilted: false, seed: 1 })],
  );
  expect(failure).toMatchObject({ code: 'unsupported', message: expect.stringMatching(/known-answer/) });
});
