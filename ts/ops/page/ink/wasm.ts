import { InkCells, PrintTuning, StrokeTuning } from '../../../../cpp/built/interface';
import type { Heap, HeapImage, Pointer } from '../../../backends/wasm/heap';
import type { Steps } from '../../../base/tasks';
import { inRowRanges } from '../../image/wasm';
import { boxReduced, ROWS_PER_CELL } from '../../image/wasm/box';
import { dilated, eroded } from '../../image/wasm/morphology';
import { TUNING } from './tuning';

/** One plane of a page, in whole images that have a pixel for each cell of `factor` pixels each way. */
export interface Lighting {
  factor: number;
  /** What the strokes stand on: paper, a tint, a picture or solid ink. */
  ground: HeapImage;
  /** What bare paper would show. */
  light: HeapImage;
}

/**
 * For one grey plane or three of colour. The ground is a grey closing of the cells, which wipes off strokes and keeps
 * the edges of shadows. The light is the ground with its printed areas filled in from the paper around them.
 */
export function* lightingOf(heap: Heap, planes: HeapImage[]): Steps<Lighting[]> {
  const { cells, strokeRadius } = TUNING;
  const sides = [planes[0].width, planes[0].height];
  const factor = Math.min(...sides, Math.max(cells.leastSide, Math.ceil(Math.max(...sides) / cells.most)));
  const closings: HeapImage[] = [];
  for (const plane of planes) {
    const means = yield* boxReduced(heap, plane, factor, { rowsPerCell: ROWS_PER_CELL });
    closings.push(eroded(heap, dilated(heap, means, strokeRadius), strokeRadius));
  }
  // Eroding by one cell more moves the edge of a shadow outward, so that no dark line is left along it.
  const grounds = closings.map((closing) => eroded(heap, closing, 1));
  const { width, height } = grounds[0];
  const stack = heap.newImage({ width, height: planes.length * height });
  const lights = grounds.map(({ data }, i) => {
    heap.bytes.copyWithin(stack.data + i * width * height, data, data + width * height);
    return heap.region(stack, { x: 0, y: i * height, width, height });
  });

  const [printed, white] = [heap.newImage(grounds[0]), heap.allocate(planes.length)];
  const [green, tuning] = [closings[planes.length >> 1], heap.copyInStruct(PrintTuning, TUNING.print)];
  heap.exports.page_mark_printed(lights[0].handle, planes.length, green.data, tuning, printed.data, white);
  yield;
  // The cells beside an area are partly printed too.
  const gaps = dilated(heap, printed, 1);
  lights.forEach((light, i) => heap.exports.page_fill_gaps(light.handle, gaps.data, heap.bytes[white + i]));
  return lights.map((light, i) => ({ factor, ground: grounds[i], light }));
}

/** The limits under which the pixels of each cell are ink, for `thresholdRows`. */
export function* inkLimitsOf(heap: Heap, image: HeapImage): Steps<Pointer> {
  const [{ factor, ground, light }] = yield* lightingOf(heap, [image]);
  const noise = heap.exports.page_noise(image.handle);
  const isSolid = heap.newImage(ground).data;
  heap.exports.page_lift_solid_ink(
    image.handle,
    factor,
    ground.handle,
    light.data,
    TUNING.solid,
    noise,
    isSolid,
  );

  const reach = 1 + Math.round(Math.max(image.width, image.height) / TUNING.pixelsPerReach);
  const cellsOf = (depth: HeapImage, crispness: HeapImage): Pointer =>
    heap.copyInStruct(InkCells, {
      ground: ground.handle,
      depth: depth.handle,
      crispness: crispness.handle,
      factor,
      reach,
    });
  const [depth, crispness] = [heap.newImage(ground), heap.newImage(ground)];
  const measured = cellsOf(depth, crispness);
  yield* inRowRanges(ground.height, factor * image.width, (first, end) =>
    heap.exports.page_measure_strokes(image.handle, measured, noise, first, end),
  );
  const limits = cellsOf(
    dilated(heap, depth, TUNING.depthRadius),
    dilated(heap, crispness, TUNING.strokeRadius),
  );
  heap.exports.page_choose_limits(limits, isSolid, heap.copyInStruct(StrokeTuning, TUNING.strokes), noise);
  return limits;
}

/** Fills `target` with the ink and paper of the rows from `top` on. */
export function thresholdRows(
  heap: Heap,
  image: HeapImage,
  limits: Pointer,
  target: HeapImage,
  top: number,
): void {
  heap.exports.page_threshold(image.handle, limits, target.handle, top);
}
