// Where a picture is worth aligning: at FAST corners (Rosten and Drummond, "Machine Learning for High-Speed Corner
// Detection", ECCV 2006) that are spread over it.
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import type { Matrix } from '../../base/matrix';
import type { Size } from '../../base/rectangles';
import type { Corners } from '../fast/corners';
import { patchAt, type Patch } from './patches';
import { firstInSquares, strongestCorners } from './wasm';

const ANCHOR_CELLS = 1000;
const ANCHOR_THRESHOLD = 6;
const PATCH_COUNT = 100;
const MIN_PATCH_SPACING = 6;

/** The strongest corner in each cell of a grid, best first. */
export function anchorsOf(heap: Heap, image: HeapImage, cells = ANCHOR_CELLS): Corners {
  const side = Math.max(5, Math.sqrt((image.width * image.height) / cells));
  return strongestCorners(heap, image, ANCHOR_THRESHOLD, side);
}

/**
 * A patch around the strongest anchor in each cell of a grid over the frame. `m` maps the anchors to the frame,
 * where their picture covers `area` pixels.
 */
export function choosePatches(heap: Heap, anchors: Corners, m: Matrix, area: number, size: Size): Patch[] {
  const side = Math.max(MIN_PATCH_SPACING, Math.sqrt(Math.min(size.width * size.height, area) / PATCH_COUNT));
  const chosen = firstInSquares(heap, anchors, m, size, side);
  const patches: Patch[] = [];
  for (let at = 0; at < chosen.length; at += 4)
    patches.push(patchAt([chosen[at], chosen[at + 1]], chosen[at + 2], chosen[at + 3]));
  return patches;
}
