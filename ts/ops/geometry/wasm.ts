import type { Heap } from '../../backends/wasm/heap';

/**
 * Inverts the first `size` rows and columns of square normal equations in place, as cpp/geometry/least_squares.h says.
 * A further column becomes the solution, and ends in the sum of the squared residuals. A singular problem gives NaN.
 */
export function sweep(heap: Heap, products: number[][], size = products.length): number[][] {
  const [side, mark] = [products.length, heap.mark()];
  const matrix = heap.allocate(8 * (side * side + size));
  const entries = new Float64Array(heap.bytes.buffer, matrix, side * side);
  for (let i = 0; i < side; i++) for (let j = 0; j < side; j++) entries[i * side + j] = products[i][j];
  heap.exports.least_squares_sweep(matrix, side, side, size, matrix + entries.byteLength);
  for (let i = 0; i < side; i++) for (let j = 0; j < side; j++) products[i][j] = entries[i * side + j];
  heap.rewind(mark);
  return products;
}
