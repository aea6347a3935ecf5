// Finds patches of a template in an image, near where a matrix puts them. A matrix maps the template's source to the
// image's.
import type { Heap } from '../../backends/wasm/heap';
import { compose, invert, type Matrix, type Point } from '../../base/matrix';
import { TRACK_LENGTH } from '../flow/wasm';
import type { PyramidLevel } from '../image/levels';
import { searchPatches } from './wasm';

/** A level of the template, and one of the image that shows it at about that size. */
export interface LevelPair {
  templateLevel: PyramidLevel;
  imageLevel: PyramidLevel;
}

export interface Patch {
  /** The corner of the template that it was placed around, in the coordinates of whoever placed it. */
  anchor: Point;
  /** Its top left pixel in the image's level, where the matrix puts it. */
  corner: Point;
  /** How far from there it was found. Before the search, how far from there that starts. */
  shift: Point;
  correlation: number;
}

export function patchAt(anchor: Point, left: number, top: number): Patch {
  return { anchor, corner: [left, top], shift: [0, 0], correlation: 0 };
}

/**
 * Fills in each patch's `shift` and `correlation`. It leaves out those that reach beyond the template, and those on a
 * straight edge, which could slide.
 */
export function findPatches(
  heap: Heap,
  { templateLevel, imageLevel }: LevelPair,
  matrix: Matrix,
  patches: Patch[],
): Patch[] {
  const starts = new Float32Array(TRACK_LENGTH * patches.length);
  patches.forEach(({ corner, shift }, i) => {
    const at = TRACK_LENGTH * i;
    starts[at] = corner[0];
    starts[at + 1] = corner[1];
    starts[at + 2] = corner[0] + shift[0];
    starts[at + 3] = corner[1] + shift[1];
  });
  const back = invert(compose(invert(imageLevel.toSource), matrix, templateLevel.toSource));
  const tracks = searchPatches(heap, templateLevel.image, imageLevel.image, back, starts);
  return patches.filter((patch, i) => {
    const at = TRACK_LENGTH * i;
    patch.shift = [tracks[at + 2] - tracks[at], tracks[at + 3] - tracks[at + 1]];
    patch.correlation = 1 - tracks[at + 4];
    return !Number.isNaN(patch.correlation);
  });
}
