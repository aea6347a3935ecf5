// Tells a near copy from a covered target. The QR codes of two like addresses agree over four fifths of their area.
//
// Glare, shadow and blur weaken a target's detail, but only other print reverses it. If that lay in front of the target,
// it would cross the outline. If the target were only bent, its own detail would be found close by.
import type { Heap } from '../../backends/wasm/heap';
import { compose, scaling } from '../../base/matrix';
import type { PyramidLevel } from '../image/levels';
import type { Agreement } from './agreement';
import type { Placed } from './look-alikes';
import { overlayOf, predict } from './overlay';
import { findReversals, maskOfCells, matchesNearby, thinOverlay } from './wasm/overlay';

const MAX_PIXELS = 40_000;
// The light is judged from about this many.
const SAMPLES = 1200;
// Lengths are shares of the root of the visible area: a cell's side, the rim's width, and how far a bend moves detail.
const CELL = 0.11;
const RIM = 0.035;
const BEND = 0.04;
// The background tints this many pixels inside the outline, and would pass for a cover. The rim starts behind them.
const TINTED = 2;
// Contrasts are shares of the target's range of grey. A pixel of the rim that is off by this is covered.
const COVERED = 0.28;
// A faint target, such as small print from afar, counts as having this range.
const MIN_RANGE = 140;
// A cell is contradicted when this share of its pixels is too light, and as many too dark.
const REVERSED_SHARE = 0.007;
// This share of the area may be contradicted, which leaves room for a sticker.
const MAX_CONTRADICTED = 0.08;
// The weight in that area of a cell that has no contrast to reverse.
const PLAIN_WEIGHT = 0.5;
// A cover that crosses a share of the rim excuses this many times that share of the area.
const COVER_PER_RIM = 1.3;
// From this contradicted share of the area on, no cover is an excuse. Print that hides half of a target stays under it.
const MAX_COVER = 0.35;
// This many of the reversed pixels are looked for close by, each by a grid of this side, and at this correlation.
const BEND_TRIALS = 8;
const BEND_GRID = 12;
const BENT = 0.8;

/**
 * Whether too much of the visible area shows other print. A pixel is reversed when it lies `contrast` to one
 * side of its cell's mean in the target, and as far to the other side in the frame.
 */
export function isContradicted(
  heap: Heap,
  pyramid: PyramidLevel[],
  { target, homography, agreement: { rightCells } }: Placed & { agreement: Agreement },
  contrast: number,
  mayBeBent: boolean,
): boolean {
  const overlay = overlayOf(heap, target, pyramid, homography, MAX_PIXELS);
  const { pixels, toSource } = overlay;
  const { width, height } = pixels;
  const predicted = predict(heap, overlay, target, homography);
  // A step that is no whole number does not keep to a few columns.
  const step = Math.max(1, (width * height) / SAMPLES);
  const isRight = maskOfCells(heap, { ...rightCells, toCell: compose(rightCells.toCell, toSource) }, pixels);
  const { greys, moments } = thinOverlay(heap, predicted, pixels, isRight, step);
  const size = Math.sqrt(greys.length * step);
  const tail = greys.sort().length >> 5;
  const range = Math.max(MIN_RANGE, greys[greys.length - 1 - tail] - greys[tail]);
  const gain = moments.covariance / moments.varianceA;

  const side = Math.max(6, CELL * size);
  const grid = {
    columns: Math.ceil(width / side),
    rows: Math.ceil(height / side),
    toCell: scaling(1 / side),
  };
  const { cells, reversed } = findReversals(heap, predicted, pixels, grid, {
    gain,
    bias: moments.meanB - gain * moments.meanA,
    contrast: contrast * range,
    cover: COVERED * range,
    rimStart: TINTED,
    rimEnd: Math.max(TINTED + 1, Math.ceil(RIM * size)),
  });
  let [contradicted, total, rim, covered] = [0, 0, 0, 0];
  for (const cell of cells) {
    // Thin print on a cover only makes pixels too dark.
    contradicted += Math.min(cell.pixels, Math.min(cell.tooDark, cell.tooLight) / REVERSED_SHARE);
    total += cell.contrasting > 0 ? cell.pixels : PLAIN_WEIGHT * cell.pixels;
    rim += cell.rim;
    covered += cell.covered;
  }
  contradicted /= total;

  const allowed = MAX_CONTRADICTED + (contradicted < MAX_COVER ? (COVER_PER_RIM * covered) / rim : 0);
  let left = contradicted;
  for (let trial = 0.5; mayBeBent && trial < BEND_TRIALS && left > allowed; trial++) {
    const places = gridAround(reversed[((trial * reversed.length) / BEND_TRIALS) | 0], width, size);
    if (matchesNearby(heap, predicted, pixels, places, Math.ceil(BEND * size), BENT))
      left -= contradicted / BEND_TRIALS;
  }
  return left > allowed;
}

/** The numbers of the pixels that are compared in looking for a bend at pixel number `centre`. */
function gridAround(centre: number, width: number, size: number): number[] {
  const step = Math.max(1, (1.6 * CELL * size) / BEND_GRID);
  const offsets = Array.from({ length: BEND_GRID }, (_, i) => Math.round((i - BEND_GRID / 2) * step));
  return offsets.flatMap((y) => offsets.map((x) => centre + y * width + x));
}
