// Tells where a photo shows a printed sheet, whatever the light and whatever lies around it. Print is thin strokes on
// an even ground that is the lightest thing near them.
import type { Heap } from '../../../backends/wasm/heap';
import { invert, project, type Point } from '../../../base/matrix';
import type { PyramidLevel } from '../../image/levels';
import { sortedGreys } from '../wasm';

// The picture is cut into this many cells a side, and each is sampled so many times.
const CELLS = 16;
const SAMPLES = 64;
// The most pixels in a level that shows strokes without much noise, and in one that blurs them away.
const LEVEL_PIXELS = [1.2e6, 2e4];
// Half of a printed cell is within this share of its paper's grey. Dense print, or a shadow's edge, gets the second.
const EVEN = 0.05;
const UNEVEN = 0.13;
// As shares of the paper's grey: the lightest that a cell may get, the darkest when it is blurred, and print.
const LIGHTEST = 1.13;
const BLURRED = 0.68;
const PRINT = 0.8;
// A cell of a sheet has this many printed cells among the nine around it. Elsewhere they come singly.
const MIN_PRINTED = 3;

export interface Paper {
  /** The share of the picture that is print on a sheet. */
  printedShare: number;
  /** Whether a point of the source is on a sheet, near its print. */
  covers(point: Point): boolean;
}

/** Paper is lighter than `darkest`. */
export function paperOf(heap: Heap, pyramid: PyramidLevel[], darkest: number): Paper {
  const sampled = LEVEL_PIXELS.map(
    (pixels) => pyramid.find(({ image }) => image.width * image.height < pixels) ?? pyramid[0],
  );
  const greys = sampled.map(({ image }) => sortedGreys(heap, image, SAMPLES, CELLS));
  const cells = Array.from({ length: CELLS ** 2 }, (_, i) => {
    const [x, y] = [i % CELLS, Math.floor(i / CELLS)];
    const [sharp, blurred] = greys.map((all) => all.subarray(i * SAMPLES));
    const paper = sharp[(7 / 8) * SAMPLES];
    const isLight = paper > darkest && sharp[SAMPLES - 1] < LIGHTEST * paper && blurred[2] > BLURRED * paper;
    const unevenness = isLight ? 1 - sharp[SAMPLES / 2] / paper : 1;
    return { x, y, isPaper: unevenness < UNEVEN, isPrinted: unevenness < EVEN && sharp[1] < PRINT * paper };
  });
  const printed = cells.filter(({ isPrinted }) => isPrinted);
  const isSheet = cells.map(
    ({ x, y, isPaper }) =>
      isPaper && printed.filter((near) => Math.hypot(near.x - x, near.y - y) < 2).length >= MIN_PRINTED,
  );
  const { image, toSource } = pyramid[0];
  const toLevel = invert(toSource);
  return {
    printedShare: printed.filter(({ x, y }) => isSheet[y * CELLS + x]).length / CELLS ** 2,
    covers(point) {
      const [x, y] = project(toLevel, ...point);
      return isSheet[Math.floor((CELLS * y) / image.height) * CELLS + Math.floor((CELLS * x) / image.width)];
    },
  };
}
