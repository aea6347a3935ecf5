// How much of a target's visible area looks as it should, by normalised cross-correlation in the cells of a grid
// (Lewis, "Fast Normalized Cross-Correlation", Vision Interface 1995).
//
// The shape of what differs tells a covered target from another picture. A hand or a book comes in across the rim, and
// leaves the rest in one piece. A picture of the same series agrees all round the rim, or in scattered places.
import { compose, cornersOf, depth, invert, project, scaling, type Matrix } from '../../base/matrix';
import { clamp } from '../../base/numbers';
import { clip } from '../../base/rectangles';
import { boundsOf } from '../image/levels';
import { predict, type Overlay } from './overlay';
import type { Target } from './target';

const MAX_CELLS = 200;
const MIN_CELL_PIXELS = 20;
// A cell has its full say from this standard deviation on, in the target's grey levels.
const FULL_CONTRAST = 14;
// The say of a cell that is plain both in the target and in the frame.
const PLAIN_WEIGHT = 0.25;
// A cell is wrong below the first correlation, and right above the second.
const WRONG = 0.55;
const RIGHT = 0.85;
// A plain cell that is this much too light or too dark shows something in front of the target.
const MAX_SHADE = 25;
// Something that crosses a share of the rim may cover this many times that share of the area, as a stripe does.
const COVER_PER_RIM = 2;
// Where the frame's edge cuts the target off, any picture of the series differs. That part of the rim counts less.
const CUT_WEIGHT = 0.1;
// In the confidence, an enclosed difference counts this many times.
const ENCLOSED_WEIGHT = 7;
// What is enclosed passes for a plain cover, such as a hand, as far as less than this share of it has detail.
const MIN_PRINTED = 0.6;
// A cell this light may have lost its detail to glare.
const GLARE = 235;

/** The first three are shares of the visible area. */
export interface Agreement {
  /** What agrees, with enclosed differences counted several times. */
  confidence: number;
  /** What agrees, and lies beside nothing that differs. */
  intact: number;
  /** What shows another picture, beyond what a cover from outside would explain. */
  overprinted: number;
  /** The share of the target that is in the frame, or twice the share of the frame that it fills if that is more. */
  exposure: number;
  /** Whether a point of the frame's source lies in a cell that agrees. */
  explains(x: number, y: number): boolean;
}

interface Cell {
  count: number;
  /** The means and the variances of the pixels that are predicted, and of those that are seen. */
  predictedMean: number;
  seenMean: number;
  predicted: number;
  seen: number;
  correlation: number;
}

interface Grid {
  columns: number;
  rows: number;
  /** Whether its top, bottom, left and right are the target's own. */
  outlines: boolean[];
  /** From the frame's source to columns and rows. */
  toGrid: Matrix;
}

export function agreementOf(overlay: Overlay, target: Target, homography: Matrix): Agreement {
  const grid = gridOver(overlay, target, homography);
  const { columns, outlines, toGrid } = grid;
  const cells = correlate(overlay, predict(overlay, target, homography), grid);
  const isRight = cells.map(({ correlation }) => correlation > RIGHT);
  const right = cells.filter((_, i) => isRight[i]);
  const mean = (field: keyof Cell): number =>
    right.reduce((sum, cell) => sum + cell[field], 0) / right.length;
  const gain = Math.sqrt(mean('seen') / mean('predicted'));
  const bias = mean('seenMean') - gain * mean('predictedMean');

  const verdicts = cells.map((cell) => {
    // Detail where the target has none is a difference too, but the frame's noise must not pass for it.
    const seenContrast = Math.min(1, cell.seen / (gain * FULL_CONTRAST) ** 2 / 2);
    const contrast = Math.max(seenContrast, Math.min(1, cell.predicted / FULL_CONTRAST ** 2));
    return {
      seenContrast,
      contrast,
      wrongness: contrast * clamp((RIGHT - cell.correlation) / (RIGHT - WRONG), 0, 1),
    };
  });
  let [visible, total, wrong, intact, replaced, printed, rim, wrongRim] = [0, 0, 0, 0, 0, 0, 0, 0];
  cells.forEach(({ count, seenMean, predictedMean }, i) => {
    const { seenContrast, contrast, wrongness } = verdicts[i];
    const beside = [
      i - columns,
      i + columns,
      i % columns > 0 ? i - 1 : -1,
      (i + 1) % columns > 0 ? i + 1 : -1,
    ];
    const weight = count * (contrast + (1 - contrast) * PLAIN_WEIGHT);
    visible += count;
    total += weight;
    wrong += count * wrongness;
    if ([i, ...beside].every((j) => !(verdicts[j]?.wrongness > 0.5))) intact += weight;
    // Detail that is only missing tells less of another picture, and glare tells nothing.
    if (seenMean < GLARE) {
      replaced += (count * wrongness * (1 + seenContrast)) / 2;
      printed += count * wrongness * seenContrast;
    }
    if (beside.every((j) => cells[j]?.count > 0)) return;
    const isOnOutline = beside.some((j, side) => !cells[j] && outlines[side]);
    const length = isOnOutline ? count : CUT_WEIGHT * count;
    rim += length;
    wrongRim +=
      length *
      (wrongness + (Math.abs(seenMean - bias - gain * predictedMean) > gain * MAX_SHADE ? 1 - contrast : 0));
  });

  const enclosed = (part: number): number => Math.max(0, part / total - (COVER_PER_RIM * wrongRim) / rim);
  const { width, height } = overlay.layer.image;
  return {
    confidence: (1 - wrong / total) / (1 + (ENCLOSED_WEIGHT - 1) * enclosed(replaced)) || 0,
    intact: intact / total,
    overprinted: Math.min(enclosed(replaced), enclosed(printed) / MIN_PRINTED),
    exposure: Math.min(1, visible * Math.max(1 / overlay.area, 2 / (width * height))),
    explains(x, y) {
      const scale = 1 / depth(toGrid, x, y);
      const column = (toGrid[0] * x + toGrid[1] * y + toGrid[2]) * scale;
      const row = (toGrid[3] * x + toGrid[4] * y + toGrid[5]) * scale;
      return (
        column >= 0 && column < columns && row >= 0 && isRight[(row | 0) * columns + (column | 0)] === true
      );
    },
  };
}

/** Square cells over as much of the target as can be in the frame. */
function gridOver({ part, toSource, area }: Overlay, { region }: Target, homography: Matrix): Grid {
  const toRegion = compose(scaling(1, 1, 0.5 - region.x, 0.5 - region.y), invert(homography));
  const back = compose(toRegion, toSource);
  const corners = cornersOf({ width: part.width + 1, height: part.height + 1 });
  const isBeforeHorizon = corners.every((corner) => depth(back, ...corner) > 0);
  const { x, y, width, height } = clip(
    boundsOf(
      isBeforeHorizon
        ? corners.map((corner) => project(back, ...corner))
        : [
            [0, 0],
            [region.width, region.height],
          ],
    ),
    region,
  );
  const count = Math.min(MAX_CELLS, Math.min(area, part.width * part.height) / MIN_CELL_PIXELS);
  const [columns, rows] = [width / height, height / width].map((ratio) =>
    Math.max(1, Math.round(Math.sqrt(count * ratio)) || 1),
  );
  const outlines = [y === 0, y + height === region.height, x === 0, x + width === region.width];
  return {
    columns,
    rows,
    outlines,
    toGrid: compose(scaling(columns / width, rows / height), scaling(1, 1, -x, -y), toRegion),
  };
}

function correlate(
  { seen, part, toSource }: Overlay,
  predicted: Float32Array,
  { columns, rows, toGrid }: Grid,
): Cell[] {
  const m = compose(toGrid, toSource);
  // For each cell: how many pixels, and the sums of p, s, p², s² and ps, where p is predicted and s is seen.
  const sums = new Float64Array(6 * columns * rows);
  for (let y = 0, next = 0; y < part.height; y++) {
    for (let x = 0; x < part.width; x++, next++) {
      const p = predicted[next];
      if (!(p >= 0)) continue;
      const scale = 1 / (m[6] * x + m[7] * y + m[8]);
      const column = Math.min(((m[0] * x + m[1] * y + m[2]) * scale) | 0, columns - 1);
      const at = 6 * (Math.min(((m[3] * x + m[4] * y + m[5]) * scale) | 0, rows - 1) * columns + column);
      const s = seen[next];
      sums[at]++;
      sums[at + 1] += p;
      sums[at + 2] += s;
      sums[at + 3] += p * p;
      sums[at + 4] += s * s;
      sums[at + 5] += p * s;
    }
  }
  const cells: Cell[] = [];
  for (let at = 0; at < sums.length; at += 6) {
    const share = 1 / (sums[at] || 1);
    const p = sums[at + 1] * share;
    const s = sums[at + 2] * share;
    const pp = sums[at + 3] * share - p * p;
    const ss = sums[at + 4] * share - s * s;
    const correlation = (sums[at + 5] * share - p * s) / Math.sqrt(pp * ss + 1);
    cells.push({ count: sums[at], predictedMean: p, seenMean: s, predicted: pp, seen: ss, correlation });
  }
  return cells;
}
