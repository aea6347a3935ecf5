// Tells a near copy from a covered target. The QR codes of two like addresses agree over four fifths of their area.
//
// Glare, shadow and blur weaken a target's detail, but only other print reverses it. If that lay in front of the target,
// it would cross the outline. If the target were only bent, its own detail would be found close by.
import type { Heap } from '../../backends/wasm/heap';
import { project } from '../../base/matrix';
import type { Agreement } from './agreement';
import type { Layer } from './layers';
import { leastSquares } from './least-squares';
import { correlation, type Placed } from './look-alikes';
import { overlayOf, predict, type Overlay } from './overlay';

const MAX_PIXELS = 40_000;
// Lengths are shares of the root of the visible area: a cell's side, the rim's width, and how far a bend moves detail.
const CELL = 0.11;
const RIM = 0.035;
const BEND = 0.04;
// Contrasts are shares of the target's range of grey. A pixel of the rim that is off by this is covered.
const COVERED = 0.28;
// A faint target, such as small print from afar, counts as having this range.
const MIN_RANGE = 140;
// A cell is contradicted when this share of its pixels is too light, and as many too dark.
const REVERSED_SHARE = 0.007;
// This share of the area may be, which leaves room for a sticker. A cell with nothing to reverse counts less.
const MAX_CONTRADICTED = 0.09;
const PLAIN_WEIGHT = 0.5;
// A cover that crosses a share of the rim excuses this many times that share of the area. Even half of a
// target under other print is contradicted less than the second share.
const COVER_PER_RIM = 1.3;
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
  layers: Layer[],
  { target, homography, agreement: { explains } }: Placed & { agreement: Agreement },
  contrast: number,
): boolean {
  const overlay = overlayOf(heap, target, layers, homography, MAX_PIXELS);
  const { seen, part, toSource } = overlay;
  const predicted = predict(overlay, target, homography);
  const visible: number[] = [];
  for (let at = 0; at < seen.length; at++) if (predicted[at] >= 0) visible.push(at);
  const size = Math.sqrt(visible.length);
  const sample = Array.from({ length: 1000 }, (_, i) => visible[((i * visible.length) / 1000) | 0]);
  const levels = Float32Array.from(sample, (at) => predicted[at]).sort();
  const range = Math.max(MIN_RANGE, levels[970] - levels[30]);
  const right = sample.filter((at) => explains(...project(toSource, at % part.width, (at / part.width) | 0)));
  const [gain, bias] = leastSquares([
    right.map((at) => predicted[at]),
    right.map(() => 1),
    right.map((at) => seen[at]),
  ]);

  const [side, inset] = [Math.max(6, CELL * size), Math.ceil(RIM * size)];
  const cells: number[][] = [];
  let [rim, covered] = [0, 0];
  for (const at of visible) {
    const x = at % part.width;
    (cells[((at / part.width / side) | 0) * Math.ceil(part.width / side) + ((x / side) | 0)] ??= []).push(at);
    const around =
      predicted[at - inset] +
      predicted[at + inset] +
      predicted[at - inset * part.width] +
      predicted[at + inset * part.width];
    if (around >= 0 && x >= inset && x < part.width - inset) continue;
    rim++;
    if (Math.abs((seen[at] - bias) / gain - predicted[at]) > COVERED * range) covered++;
  }

  const reversed: number[] = [];
  let [contradicted, total] = [0, 0];
  cells.forEach((cell) => {
    let [predictedMean, seenMean] = [0, 0];
    for (const at of cell) {
      predictedMean += predicted[at] / cell.length;
      seenMean += seen[at] / cell.length;
    }
    const strong = cell.filter((at) => Math.abs(predicted[at] - predictedMean) > contrast * range);
    const [tooDark, tooLight] = [1, -1].map((side) =>
      strong.filter(
        (at) =>
          side * (predicted[at] - predictedMean) > 0 &&
          side * (seenMean - seen[at]) > gain * contrast * range,
      ),
    );
    // Thin print on a cover only makes pixels too dark.
    contradicted += Math.min(cell.length, Math.min(tooDark.length, tooLight.length) / REVERSED_SHARE);
    total += cell.length * (strong.length > 0 ? 1 : PLAIN_WEIGHT);
    reversed.push(...tooDark, ...tooLight);
  });
  contradicted /= total;

  const allowed = MAX_CONTRADICTED + (contradicted < MAX_COVER ? (COVER_PER_RIM * covered) / rim : 0);
  let left = contradicted;
  for (let trial = 0.5; trial < BEND_TRIALS && left > allowed; trial++) {
    if (isBent(overlay, predicted, reversed[((trial * reversed.length) / BEND_TRIALS) | 0], size))
      left -= contradicted / BEND_TRIALS;
  }
  return left > allowed;
}

/** Whether the frame shows what is predicted around a pixel, but somewhat moved. */
function isBent({ seen, part }: Overlay, predicted: Float32Array, centre: number, size: number): boolean {
  const step = Math.max(1, (1.6 * CELL * size) / BEND_GRID);
  const offsets = Array.from({ length: BEND_GRID }, (_, i) => Math.round((i - BEND_GRID / 2) * step));
  const places = offsets.flatMap((y) => offsets.map((x) => centre + y * part.width + x));
  const [expected, moved] = [Float32Array.from(places, (at) => predicted[at]), new Uint8Array(places.length)];
  const reach = Math.ceil(BEND * size);
  for (let y = -reach; y <= reach; y++) {
    for (let x = -reach; x <= reach; x++) {
      for (let i = 0; i < places.length; i++) moved[i] = seen[places[i] + y * part.width + x];
      if (correlation(expected, moved) > BENT) return true;
    }
  }
  return false;
}
