// Chooses the window of a model, and its HOG, from the boxes.
import { clamp } from '../../base/numbers';
import type { Rect, Size } from '../../base/rectangles';
import { onlyFields } from '../../base/rules';
import { areaOf, completeDefinition, definitionRules, perAxis, type Definition } from '../hog/definition';
import { usualAspect } from './examples';
import { TUNING } from './tuning';

export interface DetectorWindow {
  /** The fields of a `HogModel` that say what its descriptor is. */
  hog: { cellSize: number; blockSize: number; blockStride: number; bins: number; signed: boolean };
  definition: Definition;
  /** The window, and the object in its middle, in the pixels of a scanned image. */
  size: Size;
  object: Size;
  /** How far a window may overhang an image, so that an object at its very edge is found. */
  padding: number;
  /** What an image must be enlarged by for the smallest objects to fill the window. At least 1. */
  enlarge: number;
}

/** What `detect` allows. */
const MOST_ENLARGE = 4;

/** The side of a square of the same area. */
export const sideOf = (size: Size): number => Math.sqrt(areaOf(size));

/** The side of the smallest object that is sought where these boxes are. Infinite if there are none. */
export const leastSideOf = (boxes: Rect[]): number => TUNING.smallestShare * Math.min(...boxes.map(sideOf));

export function chooseWindow(boxes: Rect[]): DetectorWindow {
  const { objectCells, marginCells, cellSize: cell, bins } = TUNING;
  const [aspect, leastSide] = [usualAspect(boxes), leastSideOf(boxes)];
  const height = cell * Math.sqrt(objectCells / aspect);
  const object = { width: aspect * height, height };
  const hog = { cellSize: cell, blockSize: 2 * cell, blockStride: cell, bins, signed: true };
  return {
    hog,
    definition: completeDefinition(onlyFields(definitionRules)(hog, 'model'), 'model'),
    size: perAxis((axis) => cell * Math.round(object[axis] / cell + 2 * marginCells)),
    object,
    padding: cell * Math.ceil(marginCells + 1),
    enlarge: clamp(sideOf(object) / leastSide, 1, MOST_ENLARGE),
  };
}
