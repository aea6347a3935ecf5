// Where a picture is worth aligning: at FAST corners (Rosten and Drummond, "Machine Learning for High-Speed Corner
// Detection", ECCV 2006) that are spread over it.
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import type { Matrix, Point } from '../../base/matrix';
import type { Size } from '../../base/rectangles';
import { findCorners } from '../fast/wasm';
import { PATCH_SIDE, type Tracks } from '../flow/wasm';

const ANCHOR_CELLS = 1000;
const ANCHOR_THRESHOLD = 6;
const PATCH_COUNT = 100;
const MIN_PATCH_SPACING = 6;

/** The strongest corner in each cell of a grid, best first. Suppression would drop the tied corners of drawings. */
export function anchorsOf(heap: Heap, image: HeapImage, cells = ANCHOR_CELLS): Point[] {
  const { width, height } = image;
  const corners = findCorners(heap, image, { threshold: ANCHOR_THRESHOLD, suppress: false });
  const side = Math.max(5, Math.sqrt((width * height) / cells));
  const strongest = new Map<number, number>();
  for (let at = 0; at < corners.length; at += 4) {
    const [x, y] = [corners[at], corners[at + 1]];
    if (Math.min(x, y, width - x, height - y) <= PATCH_SIDE / 2 + 1) continue;
    const cell = Math.floor(y / side) * width + Math.floor(x / side);
    if (corners[at + 2] >= corners[(strongest.get(cell) ?? at) + 2]) strongest.set(cell, at);
  }
  return [...strongest.values()]
    .sort((a, b) => corners[b + 2] - corners[a + 2])
    .map((at) => [corners[at], corners[at + 1]]);
}

/**
 * A patch around the strongest anchor in each cell of a grid over the frame. `m` maps the anchors to the frame,
 * where their picture covers `area` pixels.
 */
export function choosePatches(anchors: Point[], m: Matrix, area: number, { width, height }: Size): Tracks {
  const side = Math.max(MIN_PATCH_SPACING, Math.sqrt(Math.min(width * height, area) / PATCH_COUNT));
  const columns = Math.ceil(width / side);
  const isTaken = new Uint8Array(columns * Math.ceil(height / side));
  const tracks: number[] = [];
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
    tracks.push(left, top, left, top, 0);
  }
  return new Float32Array(tracks);
}
