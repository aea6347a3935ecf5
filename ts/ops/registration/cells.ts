// Where an image looks as a template predicts, cell by cell. cpp/registration/cells.h says what is measured.
import type { Heap } from '../../backends/wasm/heap';
import type { Grid, Samples } from '../image/wasm/samples';
import { measureCells, readFloats, CellMeasures } from './wasm';

export function compareCells(heap: Heap, predicted: Samples, image: Samples, grid: Grid): CellMeasures[] {
  const cells = measureCells(heap, predicted, image, grid);
  const read = (_: unknown, i: number): CellMeasures =>
    readFloats(heap, CellMeasures, cells + i * CellMeasures.bytes);
  return Array.from({ length: grid.columns * grid.rows }, read);
}
