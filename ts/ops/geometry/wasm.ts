import { WarpTap, WarpTile as HeapTile, type Pointer } from '../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import type { Matrix } from '../../base/matrix';
import { copyRows, type RgbaImage } from '../../base/pixels';
import { halfSize, type Size } from '../../base/rectangles';
import { forEachStrip, type Frame } from '../../input/frame';
import { planWarp, type WarpTile } from './warp-plan';

/** `matrix` maps the frame to the output, and is not singular. The result is in `into`, if that fits. */
export function warpColour(
  heap: Heap,
  frame: Frame,
  matrix: Matrix,
  { width, height }: Size,
  into?: RgbaImage,
): RgbaImage {
  const mark = heap.mark();
  const { exports } = heap;
  const sizes: Size[] = [frame.view.region];
  const levels = [newColourImage(heap, sizes[0])];
  forEachStrip(frame, (pixels, top) => {
    const [start, count] = [levels[0].data + 4 * top * pixels.width, pixels.width * pixels.height];
    copyRows(pixels, heap.bytes, start + (4 - pixels.channels) * count);
    exports.warp_make_opaque(start, count, pixels.channels);
  });

  const length = 4 * width * height;
  const { data } = newColourImage(heap, { width, height });
  heap.bytes.fill(0, data, data + length);
  planWarp(sizes[0], { width, height }, matrix, (tile) => {
    for (let level = levels.length; level <= tile.level; level++) {
      sizes.push(halfSize(sizes[level - 1]));
      levels.push(newColourImage(heap, sizes[level]));
      exports.warp_pyr_down(levels[level - 1].handle, levels[level].handle);
    }
    const out = data + 4 * (tile.y * width + tile.x);
    const { handle } = levels[tile.level];
    heap.scope(() => {
      const plan = copyInTile(heap, tile, sizes[0]);
      exports.warp_tile(handle, plan, tile.taps.length, out, 4 * width, tile.width, tile.height);
    });
  });
  const warped = { data: heap.copyOut(Uint8ClampedArray, data, length, into?.data), width, height };
  heap.rewind(mark);
  return warped;
}

function newColourImage(heap: Heap, { width, height }: Size): HeapImage {
  return heap.newImage({ width: 4 * width, height: height + 1 });
}

function copyInTile(heap: Heap, { matrix, level, taps }: WarpTile, { width, height }: Size): Pointer {
  // Dividing by the third coordinate keeps any multiple of the matrix within single precision.
  const m = matrix.map((entry, i) => ((i < 6 ? 256 : 1) * entry) / matrix[8]);
  const steps = taps.map(([x, y, weight]) => ({
    x: m[0] * x + m[1] * y,
    y: m[3] * x + m[4] * y,
    w: m[6] * x + m[7] * y,
    weight: weight / 256,
  }));
  return heap.copyInStruct(HeapTile, {
    matrix: m,
    right: 256 * (width / 2 ** level - 0.5),
    bottom: 256 * (height / 2 ** level - 0.5),
    taps: heap.copyInStruct(WarpTap, ...steps),
  });
}
