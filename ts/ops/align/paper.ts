// Tells where a picture shows a printed sheet, whatever the light and whatever lies around it. Print is thin strokes on
// an even ground that is the lightest thing near them.
import type { Heap } from '../../backends/wasm/heap';
import { invert, project, type Point } from '../../base/matrix';
import { finestWithin, type PyramidLevel } from '../image/levels';
import { sortedGreys } from './wasm';

// The picture is cut into this many cells a side, and each is sampled so many times.
const CELLS = 16;
const SAMPLES = 64;
// The most pixels in a level that shows strokes without much noise, and in one that blurs them away.
const LEVEL_PIXELS = [1.2e6, 2e4];
// Half of a printed cell is within this share of its paper's grey. Dense print, or a shadow's edge, gets the second.
const EVEN = 0.05;
const UNEVEN = 0.13;
// As shares of the paper's grey: the darkest that a cell may get when it is blurred, and print.
const BLURRED = 0.68;
const PRINT = 0.8;
// In a shadow, paper keeps this share of the picture's greatest light.
const DEEPEST_SHADOW = 0.3;
// A cell of a sheet has this many printed cells among the nine around it. Elsewhere they come singly.
const MIN_PRINTED = 3;
// A flat form is bare paper in more than the first share. Two photos are of sheets if the second is print, on average.
const FLAT_SHARE = 0.6;
const SHEET_SHARE = 0.08;

export interface Paper {
  /** The share of the picture that is print on a sheet. */
  printedShare: number;
  /** If it is a flat form, in even light and with nothing around it, the share that is bare. Otherwise 0. */
  bareShare: number;
  /** Whether a point of the source is on a sheet, near its print. */
  covers(point: Point): boolean;
}

export function showSheets(first: Paper, second: Paper): boolean {
  return (
    first.bareShare + second.bareShare > 0 || first.printedShare * second.printedShare > SHEET_SHARE ** 2
  );
}

/** `lightest` is the picture's greatest grey level, but for specks. */
export function paperOf(heap: Heap, pyramid: PyramidLevel[], lightest: number): Paper {
  const greys = LEVEL_PIXELS.map((most) =>
    sortedGreys(heap, finestWithin(pyramid, most).image, SAMPLES, CELLS),
  );
  const cells = Array.from({ length: CELLS ** 2 }, (_, i) => {
    const [sharp, blurred] = greys.map((all) => all.subarray(i * SAMPLES, (i + 1) * SAMPLES));
    const paper = sharp[(7 / 8) * SAMPLES];
    const isLight =
      paper > DEEPEST_SHADOW * lightest &&
      sharp[SAMPLES - 1] < (1 + UNEVEN) * paper &&
      blurred[2] > BLURRED * paper;
    const unevenness = isLight ? 1 - sharp[SAMPLES / 2] / paper : 1;
    const isPrinted = unevenness < EVEN && sharp[1] < PRINT * paper;
    return { x: i % CELLS, y: Math.floor(i / CELLS), isPaper: unevenness < UNEVEN, isPrinted };
  });
  const printed = cells.filter(({ isPrinted }) => isPrinted);
  const isSheet = cells.map(
    ({ x, y, isPaper }) =>
      isPaper && printed.filter((near) => Math.hypot(near.x - x, near.y - y) < 2).length >= MIN_PRINTED,
  );
  const printedShare = printed.filter(({ x, y }) => isSheet[y * CELLS + x]).length / CELLS ** 2;
  const shareOver = (all: Uint8Array, share: number): number =>
    all.filter((grey) => grey > share * lightest).length / all.length;
  const bareShare = shareOver(greys[0], 1 - UNEVEN);
  // Print blurs to a light grey, where the objects in a photo stay dark.
  const isFlat = printedShare > 0 && bareShare > FLAT_SHARE && shareOver(greys[1], BLURRED) > 1 - UNEVEN;
  const { image, toSource } = pyramid[0];
  const toLevel = invert(toSource);
  return {
    printedShare,
    bareShare: isFlat ? bareShare : 0,
    covers(point) {
      const [x, y] = project(toLevel, ...point);
      return isSheet[Math.floor((CELLS * y) / image.height) * CELLS + Math.floor((CELLS * x) / image.width)];
    },
  };
}
