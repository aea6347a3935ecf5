// Strided sources and guarded targets, for tests that call kernels directly.
import { expect } from 'vitest';
import { seededRandom } from '../conformance/inputs.mjs';

const GUARD = 0xa5;
export const WIDTHS = Array.from({ length: 70 }, (_, i) => i + 1);
const random = seededRandom(3);
export const noise = (width, height) => ({
  data: new Uint8Array(width * height).map(() => 256 * random()),
  width,
  height,
});

export function viewsIn(heap) {
  /** The image as a region of a larger one, which is otherwise noise. */
  function embedded({ data, width, height }) {
    const parent = heap.copyInImage(noise(width + 13, height + 4));
    const view = heap.region(parent, { x: 5, y: 3, width, height });
    for (let y = 0; y < height; y++)
      heap.bytes.set(data.subarray(y * width, (y + 1) * width), view.data + y * view.stride);
    return view;
  }

  /** Lets `write` fill some rows of a target that has `slack` after each row, and guard bytes all round. */
  function guarded({ width, height }, [firstRow, endRow], slack, write) {
    const parent = heap.newImage({ width: width + slack + 32, height: height + 2 });
    heap.bytes.fill(GUARD, parent.data, parent.data + parent.width * parent.height);
    const target = heap.region(parent, { x: 16, y: 1, width, height });
    write(target);
    const mayChange = (x, y) => x >= 0 && x < width + slack && y >= firstRow && y < endRow;
    const stray = heap
      .copyOutImage(parent)
      .data.findIndex(
        (value, i) =>
          value !== GUARD && !mayChange((i % parent.width) - 16, Math.floor(i / parent.width) - 1),
      );
    expect(stray, `a guard byte beside ${width} columns`).toBe(-1);
    return heap.copyOutImage(target).data.subarray(firstRow * width, endRow * width);
  }

  return { embedded, guarded };
}
