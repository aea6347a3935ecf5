import { roundHalfEven } from '../../base/rectangles';

/**
 * OpenCV's INTER_LINEAR_EXACT along one axis. For each target pixel: `index << 9 | weight`, where
 * `weight` is the share, out of 256, of source pixel `index + 1`.
 */
export function resizeTaps(sourceLength: number, targetLength: number): Int32Array {
  const taps = new Int32Array(targetLength);
  const step = 1 / (targetLength / sourceLength);
  for (let i = 0; i < targetLength; i++) {
    const position = step * (i + 0.5) - 0.5;
    const index = Math.floor(position);
    if (index >= sourceLength - 1) taps[i] = (sourceLength - 1) << 9;
    else if (index >= 0) taps[i] = (index << 9) | roundHalfEven(256 * (position - index));
  }
  return taps;
}
