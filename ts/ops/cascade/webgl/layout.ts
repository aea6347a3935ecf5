// Where a cascade's windows lie on atlases.
import { packAtlases, type Atlas } from '../../../backends/webgl/atlas';
import { LIST_WIDTH } from '../../../backends/webgl/device';
import { tiles, type Size } from '../../../base/rectangles';
import type { Cutout } from '../../image/webgl/scales';
import type { CascadePart } from '../parts';

/** The pixels under a lattice of one level's windows, with one more above and to the left for the integrals. */
export interface WindowRange extends Cutout {
  level: number;
  windows: Size;
}

/** All its windows are `step` pixels apart, so that a list's row can hold one row of them. */
export interface WindowAtlas extends Atlas<WindowRange> {
  step: number;
}

/** No range has more than `maxWindows`, unless a single row has. No atlas is over `most`, unless one window is. */
export function packWindows(
  levels: Size[],
  parts: CascadePart[],
  window: Size,
  most: Size,
  maxWindows: number,
): WindowAtlas[] {
  // Parts are cut to suit the CPU. The last of a level tells all that is needed of it.
  const lastParts = parts.filter(({ level }, i) => level !== parts[i + 1]?.level);
  return [2, 1].flatMap((step) => {
    const limit = { ...most, width: Math.min(most.width, step * LIST_WIDTH) };
    const fitting = (pixels: number, axis: keyof Size): number =>
      Math.max(1, Math.floor((pixels - window[axis]) / step) + 1);
    const ranges = lastParts
      .filter((part) => part.step === step)
      .flatMap(({ level, endRow }) => {
        const image = levels[level];
        const all = { width: fitting(image.width, 'width'), height: endRow };
        const across = Math.min(all.width, fitting(limit.width - 1, 'width'));
        const down = Math.min(fitting(limit.height - 1, 'height'), Math.ceil(maxWindows / across));
        return tiles(all, across, down).map((windows) => ({
          ...{ level, windows, image },
          left: windows.x * step - 1,
          top: windows.y * step - 1,
          width: (windows.width - 1) * step + window.width + 1,
          height: (windows.height - 1) * step + window.height + 1,
        }));
      });
    return packAtlases(ranges, limit, (range) => range, roomOf).map((atlas) => ({ ...atlas, step }));
  });
}

/** A piece starts at an even row, and at a whole texel, which is four pixels wide. */
function roomOf({ width, height }: Size): Size {
  return { width: 4 * Math.ceil(width / 4), height: height + (height & 1) };
}
