// How much of a target's visible area looks as it should, cell by cell.
import type { Heap } from '../../backends/wasm/heap';
import { compose, cornersOf, depth, invert, project, scaling } from '../../base/matrix';
import { clip } from '../../base/rectangles';
import { boundsOf, type PyramidLevel } from '../image/levels';
import type { Grid } from '../image/wasm/samples';
import { measureCells } from '../registration/wasm';
import { shareOf } from './mask';
import { overlayOf, predict, type Overlay, type Placed } from './overlay';
import { TUNING } from './tuning';
import { weighCells, type WeighedCells } from './wasm/comparison';

/** The grid's map is from the frame's source. */
export interface Agreement extends Grid, WeighedCells {
  /** The share of the target that is in the frame, or twice the share of the frame that it fills if that is more. */
  exposure: number;
}

/** A glance is quick. A close look allows for a bend, and gives all of the evidence. */
export function agreementOf(
  heap: Heap,
  pyramid: PyramidLevel[],
  placed: Placed,
  look: 'glance' | 'close',
): Agreement {
  return heap.scope(() => {
    const overlay = overlayOf(heap, pyramid, placed, TUNING.pixels[look]);
    const { area, shownArea, level, pixels, toSource } = overlay;
    const { grid, outlines } = gridOver(overlay, placed);
    const side = Math.sqrt(shownArea);
    const cells = measureCells(
      heap,
      predict(heap, overlay, placed),
      pixels,
      { ...grid, toCell: compose(grid.toCell, toSource) },
      look === 'close' ? Math.max(1, Math.round(TUNING.bend * side)) : 0,
      TUNING.reversal * Math.min(1, side / TUNING.sharpSide),
    );
    const { measures, isRight } = weighCells(heap, cells, grid, outlines);
    const fullArea = Math.min(
      area * shareOf(placed.target.mask),
      (level.image.width * level.image.height) / 2,
    );
    return { ...grid, measures, isRight, exposure: measures.visible / fullArea };
  });
}

/** Whether a point of the frame's source lies in a cell that agrees. */
export function explains({ toCell, columns, isRight }: Agreement, x: number, y: number): boolean {
  const [column, row] = project(toCell, x, y);
  return column >= 0 && column < columns && row >= 0 && isRight[(row | 0) * columns + (column | 0)] > 0;
}

/** Square cells over as much of the target as can be in the frame. */
function gridOver(
  { pixels, toSource, shownArea }: Overlay,
  { target: { region }, homography }: Placed,
): { grid: Grid; outlines: boolean[] } {
  const toRegion = compose(scaling(1, 1, 0.5 - region.x, 0.5 - region.y), invert(homography));
  const back = compose(toRegion, toSource);
  const corners = cornersOf({ width: pixels.width + 1, height: pixels.height + 1 });
  const { x, y, width, height } = corners.every((corner) => depth(back, ...corner) > 0)
    ? clip(boundsOf(corners.map((corner) => project(back, ...corner))), region)
    : { ...region, x: 0, y: 0 };
  const count = Math.min(TUNING.maxCells, shownArea / TUNING.minCellPixels);
  const [columns, rows] = [width / height, height / width].map((ratio) =>
    Math.max(1, Math.round(Math.sqrt(count * ratio)) || 1),
  );
  const toCell = compose(scaling(columns / width, rows / height), scaling(1, 1, -x, -y), toRegion);
  const outlines = [y === 0, y + height === region.height, x === 0, x + width === region.width];
  return { grid: { columns, rows, toCell }, outlines };
}
