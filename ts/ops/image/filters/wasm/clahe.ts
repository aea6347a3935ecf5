import claheKernels from 'kernels:image/clahe';
import { ClaheTiles } from '../../../../../cpp/built/interface';
import type { Size } from '../../../../base/rectangles';
import { inRowRanges } from '../../wasm';
import type { FilterKind } from '../kind';

export const CLAHE: FilterKind<{ clip: number; tiles: Size }> = {
  name: 'clahe',
  kernels: [claheKernels],
  takes: 'gray',
  *apply(heap, [source], target, { clip, tiles: { width: columns, height: rows } }) {
    // Unless the tiles fit both ways, OpenCV makes them larger both ways.
    const extra = source.width % columns === 0 && source.height % rows === 0 ? 0 : 1;
    const width = Math.floor(source.width / columns) + extra;
    const height = Math.floor(source.height / rows) + extra;
    const area = width * height;
    const limit = clip > 0 ? Math.max(Math.floor((clip * area) / 256), 1) : area;
    const curves = heap.allocate(256 * columns * rows);
    const tiles = heap.copyInStruct(ClaheTiles, { columns, rows, width, height, limit, curves });
    yield* inRowRanges(columns * rows, area, (first, end) =>
      heap.exports.clahe_curves(source.handle, tiles, first, end),
    );
    yield* inRowRanges(target.height, target.width, (first, end) =>
      heap.exports.clahe_blend(source.handle, target.handle, tiles, first, end),
    );
  },
};
