import type { Heap, HeapImage } from '../../backends/wasm/heap';
import type { Matrix } from '../../base/matrix';
import { copyRows, type RgbaImage } from '../../base/pixels';
import { halfSize, type Size } from '../../base/rectangles';
import { forEachStrip, type Frame } from '../../input/frame';
import { planWarp, type WarpTile } from './warp-plan';

declare module '../../backends/wasm/heap' {
  interface Exports {
    warp_make_opaque(rgba: Pointer, count: number, channels: number): void;
    warp_halve(source: Pointer, target: Pointer): void;
    warp_tile(
      source: Pointer,
      tile: Pointer,
      tapCount: number,
      out: Pointer,
      stride: number,
      width: number,
      height: number,
    ): void;
  }
}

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
      exports.warp_halve(levels[level - 1].handle, levels[level].handle);
    }
    const out = data + 4 * (tile.y * width + tile.x);
    const { handle } = levels[tile.level];
    heap.scope(() => {
      const plan = heap.copyIn(packTile(tile, sizes[0]));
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

/** The `Tile` of cpp/geometry/warp.cpp, and its taps. */
function packTile({ matrix, level, taps }: WarpTile, { width, height }: Size): Float32Array {
  // Dividing by the third coordinate keeps any multiple of the matrix within single precision.
  const m = matrix.map((entry, i) => ((i < 6 ? 256 : 1) * entry) / matrix[8]);
  const packed = new Float32Array(11 + 4 * taps.length);
  packed.set([...m, 256 * (width / 2 ** level - 0.5), 256 * (height / 2 ** level - 0.5)]);
  taps.forEach(([x, y, weight], i) =>
    packed.set([m[0] * x + m[1] * y, m[3] * x + m[4] * y, m[6] * x + m[7] * y, weight / 256], 11 + 4 * i),
  );
  return packed;
}
