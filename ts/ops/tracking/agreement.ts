// How much of a target's visible area looks as it should.
//
// The shape of what differs tells a covered target from another picture. A hand or a book comes in across the rim, and
// leaves the rest in one piece. A picture of the same series agrees all round the rim, or in scattered places.
import type { Heap } from '../../backends/wasm/heap';
import { compose, cornersOf, depth, invert, project, scaling, type Matrix } from '../../base/matrix';
import { clip } from '../../base/rectangles';
import { boundsOf } from '../image/levels';
import { shareOf } from './mask';
import type { Grid } from '../image/wasm/samples';
import { compareCells } from '../registration/cells';
import { predict, type Overlay } from './overlay';
import type { Target } from './target';
import type { CellSelection } from './wasm/overlay';

const MAX_CELLS = 200;
const MIN_CELL_PIXELS = 20;
// The weight of a cell that is plain both in the target and in the frame.
const PLAIN_WEIGHT = 0.25;
// A plain cell that is this much too light or too dark shows something in front of the target.
const MAX_SHADE = 25;
// Something that crosses a share of the rim may cover this many times that share of the area, as a stripe does.
const COVER_PER_RIM = 2;
// Where the frame's edge cuts the target off, any picture of the series differs. That part of the rim counts less.
const CUT_WEIGHT = 0.1;
// In the confidence, an enclosed difference counts this many times.
const ENCLOSED_WEIGHT = 7;
// An enclosed difference counts in full as other print when this share of it has detail. With less, it is partly taken
// for a plain cover, such as a hand.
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
  /** The cells that agree, in a grid over the frame's source. */
  rightCells: CellSelection;
  /** Whether a point of the frame's source lies in a cell that agrees. */
  explains(x: number, y: number): boolean;
}

/** Its map is from the frame's source. */
interface TargetGrid extends Grid {
  /** Whether its top, bottom, left and right are the target's own. */
  outlines: boolean[];
}

export function agreementOf(heap: Heap, overlay: Overlay, target: Target, homography: Matrix): Agreement {
  const grid = gridOver(overlay, target, homography);
  const { columns, rows, outlines, toCell } = grid;
  const { cells, gain, bias } = compareCells(
    heap,
    predict(heap, overlay, target, homography),
    overlay.pixels,
    {
      columns,
      rows,
      toCell: compose(toCell, overlay.toSource),
    },
  );
  const isRight = cells.map((cell) => cell.isRight);

  let [visible, total, wrong, intact, replaced, printed, rim, wrongRim] = [0, 0, 0, 0, 0, 0, 0, 0];
  cells.forEach(({ moments, imageContrast, contrast, wrongness }, i) => {
    const { weight: count, meanA: predictedMean, meanB: frameMean } = moments;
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
    if ([i, ...beside].every((j) => !(cells[j]?.wrongness > 0.5))) intact += weight;
    // Detail that is only missing tells less of another picture, and glare tells nothing.
    if (frameMean < GLARE) {
      replaced += (count * wrongness * (1 + imageContrast)) / 2;
      printed += count * wrongness * imageContrast;
    }
    if (beside.every((j) => cells[j]?.moments.weight > 0)) return;
    const isOnOutline = beside.some((j, side) => !cells[j] && outlines[side]);
    const length = isOnOutline ? count : CUT_WEIGHT * count;
    rim += length;
    wrongRim +=
      length *
      (wrongness + (Math.abs(frameMean - bias - gain * predictedMean) > gain * MAX_SHADE ? 1 - contrast : 0));
  });

  const enclosed = (part: number): number => Math.max(0, part / total - (COVER_PER_RIM * wrongRim) / rim);
  const { width, height } = overlay.level.image;
  return {
    confidence: (1 - wrong / total) / (1 + (ENCLOSED_WEIGHT - 1) * enclosed(replaced)) || 0,
    intact: intact / total,
    overprinted: Math.min(enclosed(replaced), enclosed(printed) / MIN_PRINTED),
    exposure: Math.min(
      1,
      visible * Math.max(1 / (overlay.area * shareOf(target.mask)), 2 / (width * height)),
    ),
    rightCells: { columns, rows, toCell, isChosen: isRight },
    explains(x, y) {
      const scale = 1 / depth(toCell, x, y);
      const column = (toCell[0] * x + toCell[1] * y + toCell[2]) * scale;
      const row = (toCell[3] * x + toCell[4] * y + toCell[5]) * scale;
      return (
        column >= 0 && column < columns && row >= 0 && isRight[(row | 0) * columns + (column | 0)] === true
      );
    },
  };
}

/** Square cells over as much of the target as can be in the frame. */
function gridOver({ part, toSource, area }: Overlay, { region }: Target, homography: Matrix): TargetGrid {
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
    toCell: compose(scaling(columns / width, rows / height), scaling(1, 1, -x, -y), toRegion),
  };
}
