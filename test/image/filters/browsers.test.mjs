// Every filter, and filters of every kind of source, on a page's thread and through its worker.
import * as image from 'ocellus/image';
import { describe, expect, test } from 'vitest';
import * as filters from '../../../ts/ops/image/filters';
import { assertSame } from '../../conformance/compare.mjs';
import { makeSource } from '../../conformance/inputs.mjs';
import { usePair } from '../../runtime/worker/use-pair.mjs';
import { ENGINES } from '../../support/engines.mjs';

const scene = makeSource({ width: 70, height: 50, channels: 4, content: 'patches' });

/** The arguments after the source, for the filters that need any. */
const ARGUMENTS = {
  channel: ['lightness'],
  crop: [{ x: 5, y: 7, width: 40, height: 30 }],
  resize: [{ width: 45, height: 61, interpolation: 'nearest' }],
  inRange: [{ space: 'hsv', low: [150, 40, 40], high: [60, 255, 255] }],
  morphology: ['gradient', { shape: 'ellipse', size: 5 }],
  lookUp: [Array.from({ length: 256 }, (_, level) => (7 * level) % 256)],
  combine: [0.7, 'multiply'],
  blend: [makeSource({ width: 70, height: 50 }), 0.25],
};

describe.each(ENGINES)('%s', (engine) => {
  const browser = usePair(engine);

  test('every filter gives what it gives in Node', async () => {
    const calls = Object.keys(filters).map((name) => [name, ARGUMENTS[name] ?? []]);
    const results = await browser.run(
      ({ local, remote }, scene, calls) =>
        Promise.all(
          calls.map(([name, rest]) =>
            Promise.all([local, remote].map((vision) => vision.read(Ocellus[name](scene, ...rest)))),
          ),
        ),
      scene,
      calls,
    );
    const vision = await image.createVision();
    for (const [i, [name, rest]] of calls.entries()) {
      const expected = await vision.read(image[name](scene, ...rest));
      assertSame(results[i], [expected, expected], 0, name);
    }
  });

  test('a filter of any kind of source is that of its pixels', async () => {
    const compared = await browser.run(async ({ local, remote }, scene) => {
      const video = await Kit.loadVideo('/test/fixtures/anamorphic.webm');
      const blob = await Kit.toBlob(scene);
      const layout = { format: 'I420', codedWidth: 64, codedHeight: 64, timestamp: 0 };
      const sources = {
        imageData: Kit.toImageData(scene),
        canvas: Kit.toCanvas(scene),
        bitmap: await createImageBitmap(Kit.toImageData(scene)),
        blob,
        image: await Kit.loadImage(URL.createObjectURL(blob)),
        video,
        frame: new VideoFrame(scene.data, layout),
      };
      const { blend, canny, dilate, gaussianBlur, gray, invert } = Ocellus;
      const edgesOf = (source) => dilate(canny(gaussianBlur(gray(source))));
      const mixOf = (source) => blend(source, invert(source), 0.25);
      for (const [name, source] of Object.entries(sources)) {
        const contours = await local.findContours(edgesOf(await local.gray(source)));
        const mix = await local.read(mixOf(await local.read(source)));
        Kit.assert(contours.length > 0, `${name} should have edges`);
        for (const vision of [local, remote]) {
          Kit.assertSame(await vision.findContours(edgesOf(source)), contours, 0, name);
          Kit.assertSame(await vision.read(mixOf(source)), mix, 0, name);
        }
      }
      return Object.keys(sources).length;
    }, scene);
    expect(compared).toBe(7);
  });
});
