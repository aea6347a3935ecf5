import { PRODUCT_COLUMNS } from '../../../cpp/built/interface';
import type { Heap } from '../../backends/wasm/heap';

export { PRODUCT_COLUMNS };

/** The dot product of every two columns, in single precision. `fill` writes the rows, and returns how many. */
export function productsOfRows(
  heap: Heap,
  maxRows: number,
  fill: (rows: Float32Array) => number,
): { products: number[][]; count: number } {
  return heap.scope(() => {
    const [rowsAt, sumsAt] = [maxRows, PRODUCT_COLUMNS].map((rows) =>
      heap.allocate(4 * PRODUCT_COLUMNS * rows),
    );
    const count = fill(new Float32Array(heap.bytes.buffer, rowsAt, PRODUCT_COLUMNS * maxRows));
    const sums = new Float32Array(heap.bytes.buffer, sumsAt, PRODUCT_COLUMNS ** 2).fill(0);
    heap.exports.tracking_products(rowsAt, count, sumsAt);
    const products: number[][] = [];
    for (let at = 0; at < sums.length; at++) (products[(at / PRODUCT_COLUMNS) | 0] ??= []).push(sums[at]);
    return { products, count };
  });
}
