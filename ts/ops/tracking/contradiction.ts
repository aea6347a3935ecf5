// Tells a near copy from a covered target. The QR codes of two like addresses agree over four fifths of their area.
//
// Glare, shadow and blur weaken a target's detail, but only other print reverses it. If that lay in front of the target,
// it would cross the outline. If the target were only bent, its own detail would be found close by.
import type { Heap } from '../../backends/wasm/heap';
import { project } from '../../base/matrix';
import type { Agreement } from './agreement';
import type { Layer } from '../image/levels';
import { leastSquares } from '../geometry/least-squares';
import { correlation, type Placed } from './look-alikes';
import { overlayOf, predict, type Overlay } from './overlay';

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
// This share of the area may be, which leaves room for a sticker. A cell with nothing to reverse counts less.
const MAX_CONTRADICTED = 0.08;
const PLAIN_WEIGHT = 0.5;
// A cover that crosses a share of the rim excuses this many times that share of the area. Even half of a
// target under other print is contradicted less than the second share.
const COVER_PER_RIM = 1.3;
const MAX_COVER = 0.35;
// This many of the reversed pixels are looked for close by, each by a grid of this side, and at this correlation.
const BEND_TRIALS = 8;
const BEND_GRID = 12;
const BENT = 0.8;

interface Cell {
  count: number;
  /** The sums of its grey levels. */
  predicted: number;
  seen: number;
  isPlain: boolean;
  tooDark: number;
  tooLight: number;
}

/**
 * Whether too much of the visible area shows other print. A pixel is reversed when it lies `contrast` to one
 * side of its cell's mean in the target, and as far to the other side in the frame.
 */
export function isContradicted(
  heap: Heap,
  layers: Layer[],
  { target, homography, agreement: { explains } }: Placed & { agreement: Agreement },
  contrast: number,
  mayBeBent: boolean,
): boolean {
  const overlay = overlayOf(heap, target, layers, homography, MAX_PIXELS);
  const { seen, part, toSource } = overlay;
  const { width, height } = part;
  const predicted = predict(overlay, target, homography);
  // A stride that is no whole number does not keep to a few columns.
  const stride = Math.max(1, seen.length / SAMPLES);
  const sample: number[] = [];
  for (let at = 0; at < seen.length; at += stride) if (predicted[at | 0] >= 0) sample.push(at | 0);
  const size = Math.sqrt(sample.length * stride);
  const levels = new Float32Array(sample.map((at) => predicted[at])).sort();
  const tail = levels.length >> 5;
  const range = Math.max(MIN_RANGE, levels[levels.length - 1 - tail] - levels[tail]);
  const right = sample.filter((at) => explains(...project(toSource, at % width, (at / width) | 0)));
  const [gain, bias] = leastSquares([
    right.map((at) => predicted[at]),
    right.map(() => 1),
    right.map((at) => seen[at]),
  ]);

  const [side, inset] = [Math.max(6, CELL * size), Math.max(TINTED + 1, Math.ceil(RIM * size))];
  const columns = Math.ceil(width / side);
  const cells = Array.from({ length: columns * Math.ceil(height / side) }, (): Cell => ({
    count: 0,
    predicted: 0,
    seen: 0,
    isPlain: true,
    tooDark: 0,
    tooLight: 0,
  }));
  const isInside = (x: number, y: number, by: number, at = y * width + x): boolean =>
    Math.min(x, y, width - 1 - x, height - 1 - y) >= by &&
    predicted[at - by] + predicted[at + by] + predicted[at - by * width] + predicted[at + by * width] >= 0;
  const reversed: number[] = [];
  let [rim, covered] = [0, 0];
  for (const hasMeans of [false, true]) {
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at++) {
        if (!(predicted[at] >= 0)) continue;
        const cell = cells[((y / side) | 0) * columns + ((x / side) | 0)];
        if (!hasMeans) {
          cell.count++;
          cell.predicted += predicted[at];
          cell.seen += seen[at];
          continue;
        }
        if (!isInside(x, y, inset) && isInside(x, y, TINTED)) {
          rim++;
          if (Math.abs((seen[at] - bias) / gain - predicted[at]) > COVERED * range) covered++;
        }

        const expected = predicted[at] - cell.predicted / cell.count;
        if (Math.abs(expected) < contrast * range) continue;
        cell.isPlain = false;
        if (!(Math.sign(expected) * (cell.seen / cell.count - seen[at]) > gain * contrast * range)) continue;
        cell[expected > 0 ? 'tooDark' : 'tooLight']++;
        reversed.push(at);
      }
    }
  }
  let [contradicted, total] = [0, 0];
  for (const { count, isPlain, tooDark, tooLight } of cells) {
    // Thin print on a cover only makes pixels too dark.
    contradicted += Math.min(count, Math.min(tooDark, tooLight) / REVERSED_SHARE);
    total += isPlain ? PLAIN_WEIGHT * count : count;
  }
  contradicted /= total;

  const allowed = MAX_CONTRADICTED + (contradicted < MAX_COVER ? (COVER_PER_RIM * covered) / rim : 0);
  let left = contradicted;
  for (let trial = 0.5; mayBeBent && trial < BEND_TRIALS && left > allowed; trial++) {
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
