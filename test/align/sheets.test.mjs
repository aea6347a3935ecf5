// Forms that `align` could take for each other, and references that are no flat blank.
import { describe, expect, test } from 'vitest';
import { worstError } from '../scenes/align/pairs.mjs';
import { seededRandom } from '../conformance/inputs.mjs';
import { makeImage } from '../image/reference/basics.mjs';
import { useVision } from '../support/backends.mjs';
import { grayPhoto } from '../support/fixtures.mjs';
import { poseOf, render } from '../scenes/sequences.mjs';
import { form } from '../scenes/align/photos.mjs';

const vision = useVision('wasm-simd');
const [bubbles, fields] = await Promise.all(['bubbles', 'fields'].map(form));
const blank = fields.reference;
const greyAt = (x, y) => blank.data[y * blank.width + x];
const redrawn = (greyOf) => makeImage(blank.width, blank.height, greyOf);
// The labels are at the left, 115 pixels apart. These are each one row further down.
const relabelled = redrawn((x, y) => greyAt(x, x < 370 && y > 340 ? y - 115 : y));

const desk = await grayPhoto('coffee', { width: 1200, height: 1500 });
function photograph(page, scale, blur) {
  const pose = poseOf(page, desk, { x: 600, y: 750, scale, angle: 0.1, tilt: 0.2 });
  return { image: render(page, desk, () => pose, { gain: 0.7, blur, noise: 2 }), pose };
}

describe('two photos of sheets, backgrounds and all', () => {
  test('are aligned on the sheet', async () => {
    const { image, pose } = photograph(blank, 0.75, 0.7);
    const { matrix } = await vision.align(fields.source, image);
    expect(worstError(matrix, { ...fields, pose })).toBeLessThan(1);
  });

  test('are null for another form on the same desk', async () =>
    expect(await vision.align(bubbles.source, fields.source)).toBeNull());

  test('are null when only the labels differ', async () =>
    expect(await vision.align(fields.source, photograph(relabelled, 0.75, 0.7).image)).toBeNull());
});

test.each([0.35, 0.5, 0.65])(
  'a form is null when only the labels below %d of its height differ',
  async (share) => {
    const changed = redrawn(
      (x, y) => (y < share * blank.height ? blank : relabelled).data[y * blank.width + x],
    );
    expect(await vision.align(fields.source, changed)).toBeNull();
  },
);

describe('a reference that someone else filled in', () => {
  function filledIn(page) {
    const data = page.data.slice();
    const random = seededRandom(1);
    for (let row = 290; row < 1500; row += 115) {
      for (let turn = 0; turn < 220; turn += 0.03 * random()) {
        const x = Math.round(430 + 3 * turn + 7 * Math.sin(turn));
        const y = Math.round(row + 16 * Math.cos(turn) * Math.sin(0.37 * turn + row));
        for (const at of [y, y + 1]) data.fill(40, at * page.width + x, at * page.width + x + 2);
      }
    }
    return { ...page, data };
  }

  test('is aligned', async () =>
    expect(worstError((await vision.align(fields.source, filledIn(blank))).matrix, fields)).toBeLessThan(1));

  test('is null when its labels differ too', async () =>
    expect(await vision.align(fields.source, filledIn(relabelled))).toBeNull());
});

/**
 * Lines of random pieces of the letterhead's address. `squeeze` narrows them.
 * Those above `headEnd` are the same for every seed.
 */
function textPage(seed, squeeze, headEnd = 0) {
  const starts = [0, seed]
    .map(seededRandom)
    .map((random) => Array.from({ length: 1000 }, () => 90 + Math.floor(400 * random())));
  return redrawn((x, y) => {
    const isText = x >= 90 && x < 1170 && y >= 252 && y < 1548;
    if (!isText) return y < 252 ? greyAt(x, y) : 255;
    const start = starts[y < headEnd ? 0 : 1][14 * Math.floor(y / 36) + Math.floor(x / 90)];
    return greyAt(start + squeeze * (x % 90), 140 + (y % 36));
  });
}

test('small blurred text is aligned to its own page, and not to other text on the same lines', async () => {
  const page = textPage(1, 2);
  const { image, pose } = photograph(page, 0.68, 1.8);
  const scene = { group: 'form', source: image, reference: page, truth: pose };
  expect(worstError((await vision.align(image, page)).matrix, scene)).toBeLessThan(1);
  expect(await vision.align(image, textPage(2, 2))).toBeNull();
});

test('another text is null under a head that takes two fifths of the page', async () =>
  expect(await vision.align(textPage(1, 1, 684), textPage(2, 1, 684))).toBeNull());
