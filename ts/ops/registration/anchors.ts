// Where a picture is worth aligning: at FAST corners (Rosten and Drummond, "Machine Learning for High-Speed Corner
// Detection", ECCV 2006) that are spread over it.
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import type { Corners } from '../fast/corners';
import { strongestCorners } from './wasm';

const ANCHOR_CELLS = 1000;
const ANCHOR_THRESHOLD = 6;

/** The strongest corner in each cell of a grid, best first. */
export function anchorsOf(heap: Heap, image: HeapImage, cells = ANCHOR_CELLS): Corners {
  const side = Math.max(5, Math.sqrt((image.width * image.height) / cells));
  return strongestCorners(heap, image, ANCHOR_THRESHOLD, side);
}
