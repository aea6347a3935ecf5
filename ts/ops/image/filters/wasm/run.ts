// Runs a planned program in the heap, and lends its results to a call as frames.
import { IMAGE_SLACK } from '../../../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../../../backends/wasm/heap';
import { bytesOf, type Pixels } from '../../../../base/pixels';
import type { Rect } from '../../../../base/rectangles';
import { finish, type Steps } from '../../../../base/tasks';
import type { Frame } from '../../../../input/frame';
import type { View } from '../../../../input/view';
import { loadTogether } from '../../load-together';
import { readGrayInto } from '../../wasm';
import { joinedPlanes, readPlanesInto } from '../../wasm/colour';
import type { Plan, Plane } from '../plan';
import type { Step } from '../program';

/** Gives the place in the heap of any plane of the plan. Frames that are not stable have been read by the first `yield`. */
export function* runFilters(
  heap: Heap,
  steps: Step[],
  { results, tasks }: Plan,
  frames: Frame[],
): Steps<(plane: Plane) => HeapImage> {
  const buffers = new Map<Plane['buffer'], number>();
  for (const planes of results) {
    for (const { buffer } of planes) {
      if (buffer && !buffers.has(buffer)) buffers.set(buffer, heap.allocate(buffer.bytes + IMAGE_SLACK));
    }
  }
  const imageOf = (plane: Plane): HeapImage => heap.imageAt(buffers.get(plane.buffer) as number, plane);

  const loads: Steps<void>[] = [];
  steps.forEach((step, i) => {
    if (!('source' in step)) return;
    const [frame, planes] = [frames[step.source], results[i].map(imageOf)];
    loads.push(
      planes.length === 1 ? readGrayInto(heap, frame, planes[0]) : readPlanesInto(heap, frame, planes),
    );
  });
  yield* loadTogether(loads);
  for (const { kind, inputs, target, settings } of tasks) {
    const mark = heap.mark();
    yield* kind.apply(heap, inputs.map(imageOf), imageOf(target), settings);
    heap.rewind(mark);
    yield;
  }
  return imageOf;
}

/** The frame's user may change its planes, so those that another frame has too, or only in part, are copied. */
export function frameOfPlanes(heap: Heap, planes: HeapImage[], view: View, isShared: boolean): Frame {
  const { region } = view;
  const own = planes.map((plane) =>
    isShared || region.width !== plane.width || region.height !== plane.height
      ? heap.packedCopy(heap.region(plane, region))
      : plane,
  );
  const read = (part: Rect): Pixels =>
    heap.scope(() => {
      const parts = own.map((plane) => heap.packedCopy(heap.region(plane, part)));
      const { data, width, height } =
        parts.length === 1 ? heap.copyOutImage(parts[0]) : finish(joinedPlanes(heap, parts));
      const channels = parts.length === 1 ? 1 : 4;
      return { data: bytesOf(data), width, height, channels, stride: channels * width };
    });
  return { kind: own.length === 1 ? 'gray' : 'colour', view, stable: true, planes: own, read };
}
