import type { Heap, HeapImage } from '../../../backends/wasm/heap';

/** Changes `paper` in place. All three are whole images of one size. */
export function liftSolidInk(
  heap: Heap,
  { paper, brightest, cells }: Record<'paper' | 'brightest' | 'cells', HeapImage>,
  { ratio, share }: { ratio: number; share: number },
): void {
  heap.exports.page_lift_solid_ink(paper.handle, brightest.data, cells.data, ratio, share);
}

export function measureNoise(heap: Heap, image: HeapImage): number {
  return heap.exports.page_noise(image.handle);
}

/** What tells ink from paper in an image. */
export interface Threshold {
  /** The paper's level, in cells of `factor` pixels each way. */
  paper: HeapImage;
  factor: number;
  /** The levels by which noise can darken a pixel's neighbourhood. */
  noise: number;
}

/** The ink and paper of `count` rows from `top` on. They lie in the heap until the caller rewinds it. */
export function thresholdRows(
  heap: Heap,
  image: HeapImage,
  { paper, factor, noise }: Threshold,
  top: number,
  count: number,
): Uint8Array {
  const target = heap.newImage({ width: image.width, height: count });
  heap.exports.page_threshold(image.handle, paper.handle, target.handle, factor, noise, top);
  return heap.bytes.subarray(target.data, target.data + image.width * count);
}
