import { PROBE_CUES, PROBE_PLACES, ProbeContext } from '../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import type { Size } from '../../base/rectangles';

/** The gradient of each pixel that is on an edge, and zero elsewhere. */
export interface Edges extends Size {
  across: Int16Array;
  down: Int16Array;
}

/** The gradient that a step of one level gives. */
export const LEVEL = 24;

/** Rows read of each cell of a reduced copy. All rows of a large photo would take several times as long as all else. */
export const ROWS_PER_CELL = 4;

/** `planes` holds `count` of them, each at least 8 pixels a side. */
export function findEdges(heap: Heap, planes: HeapImage, count: number, threshold: number): Edges {
  const [width, height] = [planes.width, planes.height / count];
  const area = width * height;
  const both = heap.copyOut(Int16Array, heap.exports.page_edges(planes.handle, count, threshold), 2 * area);
  return { width, height, across: both.subarray(0, area), down: both.subarray(area) };
}

/** For each place along a probe: what `oddsOf` makes of its cues, and the size of the change of colour. */
export function judgeProbe(
  heap: Heap,
  colours: Float32Array,
  context: ProbeContext,
  oddsOf: (cues: Float32Array) => number,
): { odds: number[]; changes: Float32Array } {
  return heap.scope(() => {
    const [cues, changes] = [heap.allocate(4 * PROBE_PLACES * PROBE_CUES), heap.allocate(4 * PROBE_PLACES)];
    heap.exports.page_probe_cues(
      heap.copyIn(colours),
      heap.copyInStruct(ProbeContext, context),
      cues,
      changes,
    );
    const { buffer } = heap.bytes;
    const odds = [];
    for (let place = 0; place < PROBE_PLACES; place++)
      odds.push(oddsOf(new Float32Array(buffer, cues + 4 * place * PROBE_CUES, PROBE_CUES)));
    return { odds, changes: heap.copyOut(Float32Array, changes, PROBE_PLACES) };
  });
}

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
