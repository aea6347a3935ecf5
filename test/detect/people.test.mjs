// The people model with no options, on each kind of picture that it must get right.
import people from 'ocellus/models/people';
import { describe, expect, test } from 'vitest';
import { overlap } from '../support/boxes.mjs';
import { useVision } from '../support/backends.mjs';
import { grayPhoto, stored } from '../support/fixtures.mjs';
import { dimmed } from '../scenes/detect/faces.mjs';
import { cut, IN_FULL_VIEW, pavement, PEOPLE, place, street, walker } from '../scenes/detect/street.mjs';

const vision = useVision('wasm-simd');
const WHOLE = { x: 0, y: 0, width: street.width, height: street.height };

/** For each box, the label that it fits, or −1. The person behind the sign may be found or not. */
const fitted = (boxes, labels) =>
  boxes.map((box) => labels.findIndex((label) => overlap(box, label) > 0.6)).sort();
const inStreet = (boxes, scale = 1) => {
  const labels = PEOPLE.map((box) =>
    Object.fromEntries(Object.entries(box).map(([key, at]) => [key, at * scale])),
  );
  return fitted(boxes, labels).filter((label) => label !== 2);
};

test('boxes run from head to feet, and people side by side are kept apart', async () => {
  const found = await vision.detect(street, people);
  expect(inStreet(found)).toEqual(IN_FULL_VIEW);
  for (const box of found) {
    const { y, height } = PEOPLE[fitted([box], PEOPLE)[0]];
    expect(Math.max(Math.abs(box.y - y), Math.abs(box.y + box.height - y - height))).toBeLessThan(
      0.1 * height,
    );
  }
});

test('in a photo of 12 megapixels', async () => {
  const found = await vision.detect(await cut(street, WHOLE, 6), people);
  expect(inStreet(found.slice(0, 5), 6)).toEqual(IN_FULL_VIEW);
  // At this size the tripod on the grass passes for a person, with the lowest score.
  expect(found.length).toBeLessThanOrEqual(6);
});

test('in a thumbnail', async () => {
  const thumbnail = await cut(street, { x: 0, y: 0, width: 360, height: 300 }, 0.4);
  expect(inStreet(await vision.detect(thumbnail, people), 0.4)).toEqual([0, 1]);
});

test('at 15% brightness', async () =>
  expect(inStreet(await vision.detect(dimmed(street, 0.15), people))).toEqual(IN_FULL_VIEW));

test('distant people need enlarge', async () => {
  const distant = pavement(400, 180);
  place(distant, await cut(street, WHOLE, 0.4), 0, 0);
  expect(await vision.detect(distant, people)).toEqual([]);
  expect(inStreet(await vision.detect(distant, people, { enlarge: 2.5 }), 0.4)).toEqual(IN_FULL_VIEW);
});

test.each([
  ['touches the left edge', { x: 587, y: 40, width: 150, height: 240 }],
  ['touches the right edge and the top', { x: 526, y: 95, width: 100, height: 200 }],
  ['fills the picture', { x: 580, y: 92, width: 54, height: 127 }],
])('someone who %s', async (_, part) => {
  const { x, y, width, height } = PEOPLE[5];
  const label = { x: 3 * (x - part.x), y: 3 * (y - part.y), width: 3 * width, height: 3 * height };
  expect(fitted(await vision.detect(await cut(street, part, 3), people), [label])).toEqual([0]);
});

test('people of very different sizes in one picture', async () => {
  const image = pavement(1000, 900);
  const labels = [
    place(image, await walker(850), 30, 20),
    place(image, await walker(300), 550, 300),
    place(image, await walker(95), 850, 200),
  ];
  expect(fitted(await vision.detect(image, people), labels)).toEqual([0, 1, 2]);
});

test.each(['coffee', 'chelsea', 'graf1', 'box_in_scene', 'rubberwhale1', 'astronaut'])(
  'nobody stands in %s.png',
  async (name) => expect(await vision.detect(await grayPhoto(name), people)).toEqual([]),
);

test.each([{ maxSide: 800 }, { threshold: 0 }, { minNeighbors: 2 }, { scaleFactor: 1.05, padding: 8 }])(
  'options that were advised for 0.1.0 lose nobody: %o',
  async (options) => expect(inStreet(await vision.detect(street, people, options))).toEqual(IN_FULL_VIEW),
);

test("without its defaults it is OpenCV's detector", async () =>
  expect(await vision.detect(street, { ...people, defaults: undefined })).toEqual(
    await vision.detect(street, stored('models').people),
  ));

test('it is plain data', async () =>
  expect(await vision.detect(street, JSON.parse(JSON.stringify(people)))).toEqual(
    await vision.detect(street, people),
  ));

describe.each(['wasm', 'webgl2'])('on %s', (backend) => {
  const other = useVision(backend);
  test('it gives the same people', async () => {
    const image = await cut(street, { x: 420, y: 60, width: 220, height: 180 });
    const expected = await vision.detect(image, people);
    expect(expected).toHaveLength(3);
    expect(await other.detect(image, people)).toEqual(expected);
  });
});
