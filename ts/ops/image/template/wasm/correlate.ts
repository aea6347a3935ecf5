// The sums of products of a kernel and an image, at every place where the kernel fits.
import { PlaceMap, Spectrum, SPECTRUM_PADDING, Tile } from '../../../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../../../backends/wasm/heap';
import { clip, tiles, type Rect } from '../../../../base/rectangles';
import type { Steps } from '../../../../base/tasks';
import type { CorrelationPlan } from '../plan';

/** Each pixel counts as `(pixel - centre) ** power`, or as 0 where the mask is zero. */
export interface Operand {
  image: HeapImage;
  centre: number;
  power: 0 | 1 | 2;
  mask?: HeapImage;
}

const NOWHERE = { x: 0, y: 0, width: 0, height: 0 };
export const NO_IMAGE = { data: 0, width: 0, height: 0, stride: 0 };

/** Fills `sums`, which come times the area of the plan's transform. */
export function* correlate(
  heap: Heap,
  plan: CorrelationPlan,
  source: Operand,
  kernel: Operand,
  sums: PlaceMap,
): Steps<void> {
  const mark = heap.mark();
  const { width, height } = plan.transform;
  const count = Math.max(width, height);
  const roots = { pairs: heap.copyIn(unitRoots(count)), count };
  const [kernelSpectrum, spectrum] = [0, 1].map(() => {
    const values = heap.allocate(8 * (width + SPECTRUM_PADDING) * height);
    return heap.copyInStruct(Spectrum, { values, width, height, roots });
  });
  const transformColumns = ({ image, mask, ...rest }: Operand, pair: Rect[], target: number): void =>
    heap.scope(() => {
      const parts = pair.map((rect) => ({
        ...rest,
        image: heap.region(image, clip(rect, image)),
        mask: mask ? heap.region(mask, rect) : NO_IMAGE,
      }));
      heap.exports.transform_columns(heap.copyInStruct(Tile, ...parts), target);
    });

  const places = tiles(sums, plan.tile.width, plan.tile.height);
  for (const block of tiles(kernel.image, plan.block.width, plan.block.height)) {
    transformColumns(kernel, [block, NOWHERE], kernelSpectrum);
    heap.exports.transform_rows(kernelSpectrum, 0);
    for (let i = 0; i < places.length; i += 2) {
      const pair = [places[i], places[i + 1] ?? NOWHERE];
      const covered = pair.map(({ x, y }) => ({ x: x + block.x, y: y + block.y, width, height }));
      yield;
      transformColumns(source, covered, spectrum);
      heap.exports.transform_rows(spectrum, kernelSpectrum);
      yield;
      const parts = pair.map((rect) => ({
        ...sums,
        ...rect,
        values: sums.values + 4 * (rect.y * sums.stride + rect.x),
      }));
      heap.scope(() =>
        heap.exports.transform_columns_back(
          spectrum,
          heap.copyInStruct(PlaceMap, ...parts),
          block.x + block.y > 0,
        ),
      );
    }
  }
  heap.rewind(mark);
}

function unitRoots(count: number): Float32Array {
  return new Float32Array(2 * count).map((_, i) =>
    Math[i % 2 ? 'sin' : 'cos']((2 * Math.PI * (i >> 1)) / count),
  );
}
