// The kernels that `align` alone uses, each beside a plain version.
import { describe, expect, test } from 'vitest';
import { comparePrint, pairStars, sortedGreys } from '../../ts/ops/align/wasm';
import { seededRandom } from '../conformance/inputs.mjs';
import { shift } from '../geometry/reference/projective.mjs';
import { bilinear } from '../image/reference/samples.mjs';
import { BUILDS, heapOf } from '../support/heaps.js';
import { copyInStrided, expectClose, listOf, noiseImage } from '../support/samples.mjs';

function referenceGreys(image, count, cells) {
  const [width, height] = [(image.width - 1) / cells, (image.height - 1) / cells];
  const sample = (x, y, i) => bilinear(image, (x + ((i * 0.618034) % 1)) * width, (y + i / count) * height);
  return listOf({ width: cells, height: cells }, (x, y) => [
    ...new Uint8Array(count).map((_, i) => sample(x, y, i)).sort(),
  ]).flat();
}

/** The template lies 3 pixels to the right of its place in the image. Shifts are whole pixels. */
function referencePrint(template, image, patches, guides) {
  const greysAt = ({ data, width }, left, top) =>
    listOf({ width: 16, height: 16 }, (x, y) => data[(top + y) * width + left + x]);
  const shownAt = ({ corner }, { shift }) => greysAt(image, corner[0] + shift[0], corner[1] + shift[1]);
  const darkness = (greys, nearby = []) => greys.map((grey) => 1 - grey / Math.max(...greys, ...nearby));
  const printOf = ({ corner }) => darkness(greysAt(template, corner[0] + 3, corner[1]));
  const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
  const guidePrint = guides.flatMap(printOf);
  const guideInk = guides.flatMap((guide) => darkness(shownAt(guide, guide)));
  const gain = dot(guidePrint, guideInk) / dot(guidePrint, guidePrint);
  return patches.map((patch) => {
    const gap = (key, other) => Math.hypot(...patch[key].map((value, axis) => value - other[key][axis]));
    const [guide] = guides
      .filter((other) => other !== patch)
      .sort((a, b) => gap('corner', a) - gap('corner', b));
    const [print, ink] = [printOf(patch), darkness(shownAt(patch, guide), shownAt(guide, guide))];
    const lacking = print.map((value, i) => Math.max(0, value - (2 * ink[i]) / gain));
    const lost = guides.includes(patch) ? 0 : dot(print, lacking) / (dot(print, print) + 0.5);
    return { lost, slip: gap('shift', guide) };
  });
}

describe.each(BUILDS)('the %s build', (build) => {
  const heap = heapOf(build);

  test.each([
    [1, 1, 4, 1],
    [50, 37, 64, 3],
    [9, 120, 4096, 1],
  ])('sorts samples of %d×%d pixels', (width, height, count, cells) => {
    const image = noiseImage(width, height);
    const actual = sortedGreys(heap, copyInStrided(heap, image), count, cells);
    expectClose(actual, referenceGreys(image, count, cells), 1);
  });

  test.each([
    [0.8, 20],
    [1.4, 20],
    [2.5, 0],
  ])('of stars that are turned and zoomed by %d, it pairs %d', (zoom, count) => {
    const random = seededRandom(3);
    const skyOf = (length) => Array.from({ length }, () => [900 * random(), 900 * random()].map(Math.round));
    const moved = ([x, y]) => [2500 - zoom * y, 100 + zoom * x].map(Math.round);
    const cornersOf = (stars) => new Uint16Array(stars.flatMap((star) => [...star, 0, 0]));
    const shared = skyOf(20);
    // Each picture has stars of its own, and one star is found twice.
    const own = [...shared, [shared[0][0] + 1, shared[0][1]], ...skyOf(5)];
    const shown = [...skyOf(5), ...shared.toReversed()].map(moved);
    const pairs = pairStars(heap, cornersOf(own), cornersOf(shown), 4).map((pair) => [...pair]);
    if (count > 0) expect(pairs).toEqual(shared.map((star) => [...star, ...moved(star)]));
    else expect(pairs.length).toBeLessThan(6);
    expect(pairStars(heap, cornersOf(own), cornersOf([]), 4)).toEqual([]);
  });

  test('finds the print that each patch lacks, and its slip', () => {
    const random = seededRandom(5);
    const within = (least, most) => least + Math.floor((most - least) * random());
    const [template, image] = [1, 2].map((seed) => noiseImage(200, 150, seed));
    // The light falls off to the left, so that a guide can show lighter paper than its neighbour.
    image.data.forEach((grey, i) => (image.data[i] = grey * (0.4 + (i % 200) / 340)));
    const patches = Array.from({ length: 20 }, () => ({
      corner: [within(3, 175), within(3, 125)],
      shift: [within(-2, 3), within(-2, 3)],
    }));
    const guides = patches.slice(0, 6);
    const [templateLevel, imageLevel] = [template, image].map((each) => ({
      image: copyInStrided(heap, each),
      toSource: shift(0, 0),
    }));
    const actual = comparePrint(heap, { templateLevel, imageLevel }, shift(-3, 0), patches, new Set(guides));
    const expected = referencePrint(template, image, patches, guides);
    expect(expected.filter(({ lost }) => lost > 0.01)).toHaveLength(14);
    actual.forEach((each, i) => expectClose(each, expected[i], 1e-4));
  });
});
