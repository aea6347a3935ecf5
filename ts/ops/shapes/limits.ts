import { VisionError } from '../../base/errors';

/** Each becomes a few objects, which take about 250 bytes together. */
const MAX_SHAPES = 2 ** 21;

/** Making the objects of one shape costs as much as this many pixels of a filter. */
export const SHAPE_COST = 256;

export function requireFewShapes(count: number, what: string, cure: string): void {
  if (count <= MAX_SHAPES) return;
  throw new VisionError(
    'too-large',
    `source has more than ${MAX_SHAPES} ${what}, which is the limit: ${cure}.`,
  );
}
