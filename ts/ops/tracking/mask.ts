// Which parts of a target's picture belong to the object. The rest shows whatever lies behind it, and is not compared.
import type { GrayImage } from '../../base/pixels';

export { TRACKING_MASK_SIDE as MASK_SIDE } from '../../../cpp/built/interface';

/** A square of cells over the target's region. Each is 255 if it belongs to the object, or else 0. */
export type Mask = GrayImage['data'];

/** The share of the region that belongs to the object. */
export function shareOf(mask?: Mask): number {
  return mask ? mask.reduce((sum, value) => sum + value, 0) / (255 * mask.length) : 1;
}
