// Structuring elements, as OpenCV's `getStructuringElement` makes them, in the form that the kernels take.
import type { ElementBand } from '../../../../cpp/built/interface';
import type { Size } from '../../../base/rectangles';

export interface Element {
  shape: 'rect' | 'ellipse' | 'cross';
  size: Size;
}

/** How far a side reaches before and after the anchor, which is the later of an even side's two middle pixels. */
export const reachOf = (side: number): [number, number] => [side >> 1, (side - 1) >> 1];

/** Of an ellipse or a cross. */
export function bandsOf({ shape, size }: Element): ElementBand[] {
  const [[left, right], [up, down]] = [reachOf(size.width), reachOf(size.height)];
  const halfWidth = (distance: number): number => {
    if (distance > up) return 0;
    if (shape === 'cross') return distance === 0 ? left : 0;
    return Math.round(left * Math.sqrt(up && (up * up - distance * distance) / (up * up)));
  };
  const bands: ElementBand[] = [];
  // Rows from `near` to `far` from the anchor, above and below it, have one width.
  for (let near = 0, far = 0; far <= up; far++) {
    const [wide, narrow] = [halfWidth(far), halfWidth(far + 1)];
    if (wide === narrow && far < up) continue;
    if (near > 0) bands.push({ top: -far, bottom: -near, left: 0, right: 0 });
    bands.push({
      top: near > 0 ? near : -far,
      bottom: Math.min(far, down),
      left: wide - narrow,
      right: Math.min(wide, right) - Math.min(narrow, right),
    });
    near = far + 1;
  }
  return bands;
}
