// Where an image looks as a template predicts, cell by cell. cpp/registration/cells.h says what is measured.
import type { Heap } from '../../backends/wasm/heap';
import { readMoments, type Grid, type PairMoments, type Samples } from '../image/wasm/samples';
import { measureCells, readFloats, CellMeasures } from './wasm';

/** In its moments, a is the prediction and b is the image. */
export type Cell = CellMeasures & { moments: PairMoments };

export function compareCells(heap: Heap, predicted: Samples, image: Samples, grid: Grid): Cell[] {
  const { sums, cells } = measureCells(heap, predicted, image, grid);
  return readMoments(heap, sums, grid.columns * grid.rows).map((moments, i) =>
    Object.assign(readFloats(heap, CellMeasures, cells + i * CellMeasures.bytes), { moments }),
  );
}
