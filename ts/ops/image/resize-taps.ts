// Adding this leaves a double no fraction, so the sum is rounded to even without a branch.
const WHOLE = 2 ** 52;

/**
 * OpenCV's INTER_LINEAR_EXACT along one axis. For each target pixel: `index << 9 | weight`, where
 * `weight` is the share, out of 256, of source pixel `index + 1`.
 */
export function resizeTaps(
  sourceLength: number,
  targetLength: number,
  taps: Int32Array = new Int32Array(targetLength),
): Int32Array {
  const step = 1 / (targetLength / sourceLength);
  for (let i = 0; i < targetLength; i++) {
    const position = step * (i + 0.5) - 0.5;
    const index = Math.floor(position);
    if (index >= sourceLength - 1) taps[i] = (sourceLength - 1) << 9;
    else taps[i] = index < 0 ? 0 : (index << 9) | (256 * (position - index) + WHOLE - WHOLE);
  }
  return taps;
}
