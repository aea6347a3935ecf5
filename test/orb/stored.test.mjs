// JSON turns a typed array into an object with the keys "0", "1" and so on.
import { expect, test } from 'vitest';
import { useVision } from '../support/backends.mjs';
import { grayPhoto, stored } from '../support/fixtures.mjs';
import { expectRefusal } from '../support/refusal.mjs';

const vision = useVision('wasm-simd');
const afterJson = (value) => JSON.parse(JSON.stringify(value));

test('features, matches and point lists serve after JSON', async () => {
  const [first, second] = await Promise.all(['rubberwhale1', 'rubberwhale2'].map((name) => grayPhoto(name)));
  const [from, to] = [await vision.orb(first), await vision.orb(second)];
  const matches = await vision.match(from, to);
  expect(await vision.match(afterJson(from), afterJson(to))).toEqual(matches);
  const transform = await vision.findTransform(from, to, { matches });
  expect(transform.inlierCount).toBeGreaterThan(100);
  expect(await vision.findTransform(afterJson(from), afterJson(to), afterJson({ matches }))).toEqual(
    transform,
  );
  const followed = await vision.flow(first, second, from);
  expect(await vision.flow(second, first, afterJson(followed))).toEqual(
    await vision.flow(second, first, followed),
  );
});

test('so do empty ones, but not an object with gaps', async () => {
  const none = afterJson(await vision.orb({ data: new Uint8Array(1), width: 1, height: 1 }));
  const matches = afterJson(await vision.match(none, none));
  expect(await vision.findTransform(none, none, { matches })).toBeNull();
  await expectRefusal(vision.findTransform({ x: { 0: 1, 5: 2 }, y: [1, 2] }, none), 'from.x');
});

test.each([
  ['face', 'astronaut'],
  ['people', 'street'],
])('the %s model serves after JSON, when it held typed arrays', async (name, photo) => {
  const [model, image] = [stored('models')[name], await grayPhoto(photo)];
  const typed = Object.entries(model).map(([key, value]) => [
    key,
    value.length > 9 && value.map ? Float64Array.from(value) : value,
  ]);
  const expected = await vision.detect(image, model);
  expect(expected.length).toBeGreaterThan(0);
  expect(await vision.detect(image, afterJson(Object.fromEntries(typed)))).toEqual(expected);
});
