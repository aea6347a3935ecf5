import { MAX_STARS, PrintPatch } from '../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import { compose, invert, type Matrix } from '../../base/matrix';
import type { Corners } from '../fast/corners';
import { copyInFloats } from '../image/wasm/samples';
import type { LevelPair, Patch } from '../registration/patches';

/** `count` samples, a multiple of 4, from each cell of a grid with `cells` a side. A cell's darkest come first. */
export function sortedGreys(heap: Heap, image: HeapImage, count: number, cells = 1): Uint8Array {
  return heap.scope(() => {
    const greys = heap.allocate(count * cells ** 2);
    heap.exports.align_sorted_greys(image.handle, cells, count, greys);
    return heap.copyOut(Uint8Array, greys, count * cells ** 2);
  });
}

/** See cpp/align/constellations.cpp. Each pair is x and y in the first picture, and then in the second. */
export function pairStars(heap: Heap, own: Corners, shown: Corners, tolerance: number): Float32Array[] {
  return heap.scope(() => {
    const [from, to, pairs] = [heap.copyIn(own), heap.copyIn(shown), heap.allocate(16 * MAX_STARS)];
    const length = heap.exports.align_match_constellations(
      from,
      own.length / 4,
      to,
      shown.length / 4,
      tolerance,
      pairs,
    );
    return Array.from({ length }, (_, i) => heap.copyOut(Float32Array, pairs + 16 * i, 4));
  });
}

/** See cpp/align/print.cpp. `matrix` maps the template's source to the image's. */
export function comparePrint(
  heap: Heap,
  { templateLevel, imageLevel }: LevelPair,
  matrix: Matrix,
  patches: Patch[],
  guides: Set<Patch>,
): Pick<PrintPatch, 'lost' | 'slip'>[] {
  const [length, { at }] = [PrintPatch.bytes / 4, PrintPatch];
  const given = new Float32Array(length * patches.length);
  patches.forEach((patch, i) =>
    given.set([...patch.corner, ...patch.shift, Number(guides.has(patch))], length * i),
  );
  const back = compose(invert(compose(matrix, templateLevel.toSource)), imageLevel.toSource);
  const fields = heap.scope(() => {
    const [map, list] = [copyInFloats(heap, back), heap.copyIn(given)];
    heap.exports.align_compare_print(
      templateLevel.image.handle,
      imageLevel.image.handle,
      map,
      list,
      patches.length,
    );
    return heap.copyOut(Float32Array, list, given.length);
  });
  return patches.map((_, i) => ({ lost: fields[length * i + at.lost], slip: fields[length * i + at.slip] }));
}
