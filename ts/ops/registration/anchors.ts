// Where a picture is worth aligning: at FAST corners (Rosten and Drummond, "Machine Learning for High-Speed Corner
// Detection", ECCV 2006) that are spread over it.
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import type { Matrix, Point } from '../../base/matrix';
import type { Size } from '../../base/rectangles';
import { patchAt, type Patch } from './patches';
import { PATCH_SIDE, strongestCorners } from './wasm';

const ANCHOR_CELLS = 1000;
const ANCHOR_THRESHOLD = 6;
const PATCH_COUNT = 100;
const MIN_PATCH_SPACING = 6;

/** The strongest corner in each cell of a grid, best first. */
export function anchorsOf(heap: Heap, image: HeapImage, cells = ANCHOR_CELLS): Point[] {
  const side = Math.max(5, Math.sqrt((image.width * image.height) / cells));
  const corners = strongestCorners(heap, image, ANCHOR_THRESHOLD, side);
  return Array.from({ length: corners.length / 4 }, (_, i) => 4 * i)
    .sort((a, b) => corners[b + 2] - corners[a + 2])
    .map((at) => [corners[at], corners[at + 1]]);
}

/**
 * A patch around the strongest anchor in each cell of a grid over the frame. `m` maps the anchors to the frame,
 * where their picture covers `area` pixels.
 */
export function choosePatches(anchors: Point[], m: Matrix, area: number, { width, height }: Size): Patch[] {
  const side = Math.max(MIN_PATCH_SPACING, Math.sqrt(Math.min(width * height, area) / PATCH_COUNT));
  const columns = Math.ceil(width / side);
  const isTaken = new Uint8Array(columns * Math.ceil(height / side));
  const patches: Patch[] = [];
  for (const anchor of anchors) {
    const scale = 1 / (m[6] * anchor[0] + m[7] * anchor[1] + m[8]);
    const x = (m[0] * anchor[0] + m[1] * anchor[1] + m[2]) * scale + (1 - PATCH_SIDE) / 2;
    const y = (m[3] * anchor[0] + m[4] * anchor[1] + m[5]) * scale + (1 - PATCH_SIDE) / 2;
    if (!(x >= 1 && y >= 1 && x < width - PATCH_SIDE - 1 && y < height - PATCH_SIDE - 1)) continue;
    // Truncation is several times quicker than Math.round.
    const left = x | 0;
    const top = y | 0;
    const cell = ((top / side) | 0) * columns + ((left / side) | 0);
    if (isTaken[cell]) continue;
    isTaken[cell] = 1;
    patches.push(patchAt(anchor, left, top));
  }
  return patches;
}
