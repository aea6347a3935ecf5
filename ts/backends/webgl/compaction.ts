// Stream compaction: lists the few marked items among many, so that what is worked on or read back grows
// with their number. It is a histogram pyramid of three levels: Ziegler, Tevs, Theobalt and Seidel, "On-the-fly
// point clouds through histogram pyramids", VMV 2006. glsl/core/compaction.glsl is the shaders' side of it.
import compactionLibrary from '../../../glsl/core/compaction.glsl';
import countShader from '../../../glsl/core/running-counts.frag';
import { atFirstUse } from '../../base/first-use';
import type { Batch } from './batch';
import type { Device } from './device';
import type { Surface } from './surface';

export { compactionLibrary };

/** Items whose marks share a texel. */
export const MARKS_A_TEXEL = 32;

// The lowest level has the most texels, so it gets the shortest sums.
const LOWEST_GROUP = 16;
const HEADROOM = 1.25;
const MAX_REMEMBERED = 32;

/** The uniforms of glsl/core/compaction.glsl. */
export type Marked = Record<'lowCounts' | 'middleCounts' | 'topCounts', Surface> & { groupSizes: number[] };

/** The function returned takes a list of marks, which it releases, and how many of its texels hold any. */
export async function prepareCompaction(batch: Batch): Promise<(marks: Surface, texels: number) => Marked> {
  const program = await batch.device.program(countShader);
  const level = (counts: Surface, count: number, stride: number, group: number): Surface =>
    batch.draw(program, batch.list(Math.ceil(count / group) * group, 'pairs'), {
      counts,
      count,
      stride,
      group,
    });
  return (marks, texels) => {
    const groups = Math.ceil(texels / LOWEST_GROUP);
    const upperGroup = 2 ** Math.ceil(Math.log2(groups) / 2);
    const lowCounts = level(marks, texels, 1, LOWEST_GROUP);
    batch.release(marks);
    const middleCounts = level(lowCounts, groups, LOWEST_GROUP, upperGroup);
    const topCounts = level(middleCounts, Math.ceil(groups / upperGroup), upperGroup, upperGroup);
    return { lowCounts, middleCounts, topCounts, groupSizes: [LOWEST_GROUP, upperGroup] };
  };
}

export function releaseMarked(batch: Batch, { lowCounts, middleCounts, topCounts }: Marked): void {
  batch.release(lowCounts, middleCounts, topCounts);
}

/** Draws a list with room for this many items. The last word of its first is the number that there are. */
export type Lister = (room: number) => Surface;

const lastCounts = atFirstUse<Device, Map<string, number[]>>(() => new Map());

/**
 * Up to `maxCount` items of each list, four words each. The room for them follows the last job of this `kind`, which names
 * its sizes and settings, or else `guesses`. Too little room costs a second readback, never an item.
 */
export async function readLists(
  batch: Batch,
  listers: Lister[],
  kind: string,
  guesses: number[] = [],
  maxCount = Infinity,
): Promise<Uint32Array[]> {
  const read = async (rooms: number[]): Promise<Uint32Array[]> => {
    const buffers = await batch.read(listers.map((list, i) => list(rooms[i] ?? 0)));
    return buffers.map((buffer) => new Uint32Array(buffer));
  };
  const remembered = lastCounts(batch.device);
  let lists = await read((remembered.get(kind) ?? guesses).map((count) => count * HEADROOM));
  const counts = lists.map((list) => Math.min(list[3], maxCount));
  if (counts.some((count, i) => 4 * count > lists[i].length)) lists = await read(counts);

  if (remembered.size === MAX_REMEMBERED && !remembered.has(kind)) remembered.clear();
  remembered.set(kind, counts);
  return lists.map((list, i) => list.subarray(0, 4 * counts[i]));
}
