// Which pixels a mask keeps.
import type { Pixels } from '../../base/pixels';
import { copyPixels, type Frame } from '../../input/frame';
import { MASK, requireSameSize } from '../../runtime/options';

/** Whether it keeps this pixel of the source. */
type Mask = (x: number, y: number) => boolean;

/**
 * Black excludes, and any other colour keeps. What was left clear does the opposite of most of the paint, so
 * that painting either the wanted or the unwanted part on a cleared canvas is enough.
 */
export function readMask(mask: Frame, source: Frame): Mask {
  requireSameSize(mask, MASK, source, 'source');
  const pixels = copyPixels(mask);
  const { data, width, channels } = pixels;
  if (channels === 1) return (x, y) => data[y * width + x] > 0;
  let keepsClear: boolean | undefined;
  return (x, y) => {
    const at = channels * (y * width + x);
    const alpha = channels === 4 ? data[at + 3] : 255;
    if (alpha > 0 && (data[at] | data[at + 1] | data[at + 2]) > 0) return true;
    return alpha < 255 && (keepsClear ??= isPaintedBlack(pixels));
  };
}

/** A mask with no paint at all counts as one that excludes nothing. */
function isPaintedBlack({ data }: Pixels): boolean {
  let balance = 0;
  for (let at = 0; at < data.length; at += 4) {
    balance += data[at] | data[at + 1] | data[at + 2] ? -data[at + 3] : data[at + 3];
  }
  return balance >= 0;
}
