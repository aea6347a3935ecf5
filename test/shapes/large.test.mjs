// Images with very many shapes, or very long contours, take several slices.
import { createVision } from 'ocellus/image';
import { createWorkerVision } from 'ocellus/worker';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { assertSame } from '../conformance/compare.mjs';
import { seededRandom } from '../conformance/inputs.mjs';
import { makeImage } from '../image/reference/basics.mjs';
import { expectRefusal } from '../support/refusal.mjs';
import { withoutHoleFlags } from './opencv.mjs';
import { openCvComponents, openCvContours } from './oracle.mjs';

const vision = await createVision({ backend: 'wasm-simd' });
const random = seededRandom(1);
const dots = (width, height) => makeImage(width, height, (x, y) => 255 * (x & y & 1));
afterEach(() => vi.restoreAllMocks());

test('a contour that takes several slices is that of OpenCV', async () => {
  const comb = makeImage(1100, 700, (x, y) => (y === 0 || x % 2 === 0 ? 255 : 0));
  const expected = openCvContours(comb, { mode: 'tree', allPoints: true });
  expect(expected[0].count).toBeGreaterThan(2 ** 19);
  assertSame(withoutHoleFlags(await vision.findContours(comb, { mode: 'tree', allPoints: true })), expected);
});

test('components that cross slices are those of OpenCV', async () => {
  const noise = makeImage(1301, 1001, () => (random() < 0.42 ? 255 : 0));
  const expected = openCvComponents(noise, 8);
  assertSame(await vision.connectedComponents(noise), expected);
});

test('a million shapes leave a worker, and become objects in slices', async () => {
  const worker = await createWorkerVision({ backend: 'wasm-simd' });
  onTestFinished(() => worker.dispose());
  const image = dots(2000, 2000);
  // Each pause reads the clock. The worker has a clock of its own.
  const clock = vi.spyOn(performance, 'now');
  const contours = await worker.findContours(image);
  expect(clock.mock.calls.length).toBeGreaterThan(100);
  expect(contours).toHaveLength(1e6);
  expect([contours[0].x[0], contours[0].y[0], contours.at(-1).x[0]]).toEqual([1999, 1999, 1]);
  expect(contours[0].x.buffer).toBe(contours.at(-1).x.buffer);

  clock.mockClear();
  const { components, labels } = await worker.connectedComponents(image);
  expect(clock.mock.calls.length).toBeGreaterThan(100);
  expect([components.length, labels.at(-1)]).toEqual([1e6, 1e6]);
  expect(components.at(-1).centroid).toEqual({ x: 1999, y: 1999 });
});

test('three million shapes are refused, unless minArea leaves them out', async () => {
  const image = dots(4000, 3000);
  await expectRefusal(vision.findContours(image), /2097152 contours.*minArea/, 'too-large');
  await expectRefusal(vision.connectedComponents(image), '2097152 components', 'too-large');
  expect(await vision.findContours(image, { mode: 'tree', minArea: 1 })).toEqual([]);
});
