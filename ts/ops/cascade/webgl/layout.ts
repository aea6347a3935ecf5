// Where a cascade's windows lie on atlases, and in the list that its first stage writes.
import { packAtlases, type Atlas } from '../../../backends/webgl/atlas';
import type { Area } from '../../../backends/webgl/batch';
import { LIST_WIDTH } from '../../../backends/webgl/device';
import { tiles, type Size } from '../../../base/rectangles';
import type { Cutout } from '../../image/webgl/scales';
import type { CascadePart } from '../scanner';

/** The pixels under a lattice of one level's windows, with one more above and to the left for the integrals. */
export interface WindowRange extends Cutout {
  level: number;
  step: number;
  windows: Size;
}

/** No range has more than `maxWindows`, unless a single row has. No atlas is over `limit`, unless one window is. */
export function packWindows(
  levels: Size[],
  parts: CascadePart[],
  window: Size,
  limit: Size,
  maxWindows: number,
): Atlas<WindowRange>[] {
  // Parts are cut to suit the CPU. The last of a level tells all that is needed of it.
  const lastParts = parts.filter(({ level }, i) => level !== parts[i + 1]?.level);
  const ranges = lastParts.flatMap(({ level, step, endRow }) => {
    const image = levels[level];
    const fitting = (pixels: number, axis: keyof Size): number =>
      Math.max(1, Math.floor((pixels - window[axis]) / step) + 1);
    const all = { width: fitting(image.width, 'width'), height: endRow };
    const across = Math.min(all.width, fitting(limit.width - 1, 'width'));
    const down = Math.min(fitting(limit.height - 1, 'height'), Math.ceil(maxWindows / across));
    return tiles(all, across, down).map((windows) => ({
      ...{ level, step, windows, image },
      left: windows.x * step - 1,
      top: windows.y * step - 1,
      width: (windows.width - 1) * step + window.width + 1,
      height: (windows.height - 1) * step + window.height + 1,
    }));
  });
  // A piece starts at a whole texel, which is four pixels wide.
  const roomOf = ({ width, height }: Size): Size => ({ width: 4 * Math.ceil(width / 4), height });
  return packAtlases(ranges, limit, (range) => range, roomOf);
}

/** The draws of glsl/cascade/first-stage.frag, and how many rows of its list they fill. */
export function listWindows({ pieces }: Atlas<WindowRange>): { areas: Area[]; rows: number } {
  let rows = 0;
  const areas = pieces.map(({ x, y, left, windows, step }) => {
    const height = Math.ceil((windows.width * windows.height) / LIST_WIDTH);
    const uniforms = {
      start: [x, y, rows],
      lattice: [windows.width, windows.height, step],
      startsRows: Number(left < 0),
    };
    rows += height;
    return { x: 0, y: rows - height, width: LIST_WIDTH, height, uniforms };
  });
  return { areas, rows };
}
