// A frame in the heap, as something to cut patches from and to find them in.
import { MATCH_COLUMNS, PatchMatch } from '../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import type { GrayImage } from '../../base/pixels';
import type { Rect, Size } from '../../base/rectangles';
import { mapToSource, type View } from '../../input/view';
import { blankImage, heapSamplerOf, type Pose } from '../detect';
import { heapLatticeSampler } from '../image/patches/wasm';
import type { Shift } from './motion';

export { MATCH_COLUMNS, type PatchMatch };

export interface Picture {
  /** What lies in a box of the source, whose angle is ignored. Beyond the view, its edge is repeated. */
  cut(box: Pose, size: Size): GrayImage;
  /** Seeks each block of `source` in `target`, within `reach` pixels of its own place moved by `shift`. */
  match(source: GrayImage, blocks: Rect[], target: GrayImage, shift: Shift, reach: number): PatchMatch[];
}

/** `image` is the view in grey. The result is valid until the heap is rewound to before this call. */
export function pictureOf(heap: Heap, image: HeapImage, view: View): Picture {
  const sample = heapSamplerOf(heap, heapLatticeSampler(heap, image));
  const { x: across, y: down } = mapToSource(view);
  return {
    cut({ centreX, centreY, width, height }, size) {
      const working: Pose = {
        centreX: (centreX - 0.5 - across.offset) / across.scale + 0.5,
        centreY: (centreY - 0.5 - down.offset) / down.scale + 0.5,
        width: width / across.scale,
        height: height / down.scale,
        angle: 0,
      };
      return sample(working, blankImage(size));
    },
    match: (source, blocks, target, shift, reach) =>
      heap.scope(() => {
        const [from, to] = [heap.copyInImage(source).handle, heap.copyInImage(target).handle];
        const results = heap.allocate(blocks.length * PatchMatch.bytes);
        blocks.forEach(({ x, y, width, height }, i) => {
          const result = results + i * PatchMatch.bytes;
          heap.exports.find_patch(from, x, y, width, height, to, x + shift.x, y + shift.y, reach, result);
        });
        const fields = new Float32Array(heap.bytes.buffer, results);
        const { x, y, correlation, difference, deviation } = PatchMatch.at;
        return blocks.map((_, i) => {
          const at = (i * PatchMatch.bytes) / fields.BYTES_PER_ELEMENT;
          return {
            x: fields[at + x],
            y: fields[at + y],
            correlation: fields[at + correlation],
            difference: fields[at + difference],
            deviation: fields[at + deviation],
          };
        });
      }),
  };
}
