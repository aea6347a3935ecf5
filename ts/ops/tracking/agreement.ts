// How much of a target's visible area looks as it should, cell by cell.
import type { Heap } from '../../backends/wasm/heap';
import { compose, cornersOf, depth, invert, project, scaling } from '../../base/matrix';
import { clip } from '../../base/rectangles';
import { boundsOf, type PyramidLevel } from '../image/levels';
import type { Grid } from '../image/wasm/samples';
import { compareCells, type Cell } from '../registration/cells';
import type { Placed } from './look-alikes';
import { shareOf } from './mask';
import { overlayOf, predict, type Overlay } from './overlay';
import { TUNING } from './tuning';

/** Its map is from the frame's source. */
interface TargetGrid extends Grid {
  /** Whether its top, bottom, left and right are the target's own, and not the frame's edge. */
  outlines: boolean[];
}

export interface Agreement extends TargetGrid {
  cells: Cell[];
  /** The pixels that were compared, and their number when plain ones count less. */
  visible: number;
  weight: number;
  /** The share of that weight that agrees. */
  share: number;
  /** The mean correlation of the target's detail. */
  likeness: number;
  /** The share of the target that is in the frame, or twice the share of the frame that it fills if that is more. */
  exposure: number;
}

/** A glance is quick. A close look allows for a bend, and gives the cells their detail. */
export function agreementOf(
  heap: Heap,
  pyramid: PyramidLevel[],
  placed: Placed,
  look: 'glance' | 'close',
): Agreement {
  return heap.scope(() => {
    const { target, homography } = placed;
    const overlay = overlayOf(heap, target, pyramid, homography, TUNING.pixels[look]);
    const { area, part, level, pixels, toSource } = overlay;
    const grid = gridOver(overlay, placed);
    const side = Math.sqrt(Math.min(area, part.width * part.height));
    const close = {
      bend: Math.max(1, Math.round(TUNING.bend * side)),
      reversal: TUNING.reversal * Math.min(1, side / TUNING.sharpSide),
    };
    const cells = compareCells(
      heap,
      predict(heap, overlay, target, homography),
      pixels,
      { ...grid, toCell: compose(grid.toCell, toSource) },
      look === 'close' ? close : undefined,
    );
    const visible = sumOver(cells, () => 1);
    const weight = sumOver(cells, ({ contrast }) => contrast + (1 - contrast) * TUNING.plainWeight);
    const frameArea = level.image.width * level.image.height;
    return {
      ...grid,
      cells,
      visible,
      weight,
      share: 1 - sumOver(cells, ({ wrongness }) => wrongness) / weight || 0,
      likeness:
        sumOver(cells, (cell) => cell.templateContrast * cell.correlation) /
        sumOver(cells, (cell) => cell.templateContrast),
      exposure: Math.min(1, visible * Math.max(1 / (area * shareOf(target.mask)), 2 / frameArea)),
    };
  });
}

/** Each cell counts once for each of its pixels. */
export function sumOver(cells: Cell[], valueOf: (cell: Cell, index: number) => number): number {
  return cells.reduce((sum, cell, i) => sum + cell.moments.weight * valueOf(cell, i), 0);
}

/** Whether a point of the frame's source lies in a cell that agrees. */
export function explains({ toCell, columns, cells }: Agreement, x: number, y: number): boolean {
  const [column, row] = project(toCell, x, y);
  return column >= 0 && column < columns && row >= 0 && cells[(row | 0) * columns + (column | 0)]?.isRight;
}

/** Square cells over as much of the target as can be in the frame. */
function gridOver({ part, toSource, area }: Overlay, { target: { region }, homography }: Placed): TargetGrid {
  const toRegion = compose(scaling(1, 1, 0.5 - region.x, 0.5 - region.y), invert(homography));
  const back = compose(toRegion, toSource);
  const corners = cornersOf({ width: part.width + 1, height: part.height + 1 });
  const { x, y, width, height } = corners.every((corner) => depth(back, ...corner) > 0)
    ? clip(boundsOf(corners.map((corner) => project(back, ...corner))), region)
    : { ...region, x: 0, y: 0 };
  const count = Math.min(TUNING.maxCells, Math.min(area, part.width * part.height) / TUNING.minCellPixels);
  const [columns, rows] = [width / height, height / width].map((ratio) =>
    Math.max(1, Math.round(Math.sqrt(count * ratio)) || 1),
  );
  return {
    columns,
    rows,
    outlines: [y === 0, y + height === region.height, x === 0, x + width === region.width],
    toCell: compose(scaling(columns / width, rows / height), scaling(1, 1, -x, -y), toRegion),
  };
}
