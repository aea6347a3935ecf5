import type { Heap, HeapImage } from '../../../backends/wasm/heap';
import type { Steps } from '../../../base/tasks';
import { inRowRanges } from '../../image/wasm';
import { TUNING } from '../ink/tuning';
import { inkLimitsOf, lightingOf, thresholdRows } from '../ink/wasm';

/** Divides each plane by the light on the paper, in place. */
export function* evenLight(heap: Heap, planes: HeapImage[]): Steps<HeapImage[]> {
  for (const [i, { light, factor }] of (yield* lightingOf(heap, planes)).entries()) {
    const { handle, width, height } = planes[i];
    yield* inRowRanges(height, width, (first, end) =>
      heap.exports.page_even_light(handle, light.handle, factor, TUNING.white, first, end),
    );
  }
  return planes;
}

export function* inkOf(heap: Heap, image: HeapImage): Steps<HeapImage> {
  const limits = yield* inkLimitsOf(heap, image);
  const { width, height } = image;
  const ink = heap.newImage(image);
  yield* inRowRanges(height, width, (y, end) =>
    thresholdRows(heap, image, limits, heap.region(ink, { x: 0, y, width, height: end - y }), y),
  );
  return ink;
}

/** Changes one or three whole planes of an evenly lit page in place. */
export function hideSlivers(heap: Heap, [red, green = red, blue = red]: HeapImage[]): void {
  const sides = [red.width, red.height];
  const pixelsOf = (percent: number): number =>
    Math.min(Math.ceil((Math.max(...sides) * percent) / 100), Math.min(...sides) >> 3);
  const { least, most, paper } = TUNING.slivers;
  heap.exports.page_hide_slivers(red.handle, green.data, blue.data, pixelsOf(least), pixelsOf(most), paper);
}
