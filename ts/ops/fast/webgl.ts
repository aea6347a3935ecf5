// FAST on surfaces: Rosten and Drummond, "Machine learning for high-speed corner detection", ECCV 2006.
// The corners are compacted on the GPU, so what is read back grows with their number.
import listShader from '../../../glsl/fast/list.frag';
import nonMaximumShader from '../../../glsl/fast/non-maximum.frag';
import strengthShader from '../../../glsl/fast/strength.frag';
import type { Batch } from '../../backends/webgl/batch';
import {
  compactionLibrary,
  MARKS_A_TEXEL,
  prepareCompaction,
  readLists,
} from '../../backends/webgl/compaction';
import type { Surface } from '../../backends/webgl/surface';
import type { Corners, FastSettings } from './corners';

/** Corners a pixel, in a typical photo. */
const TYPICAL_DENSITY = 1 / 64;

export async function drawCorners(
  batch: Batch,
  levels: Surface[],
  { threshold, suppress }: FastSettings,
): Promise<Corners[]> {
  const { device } = batch;
  const [strength, nonMaximum, list, compact] = await Promise.all([
    device.program(strengthShader),
    device.program(nonMaximumShader),
    device.program(compactionLibrary, listShader),
    prepareCompaction(batch),
  ]);
  const listers = levels.map((source) => {
    const strengths = batch.draw(strength, batch.surface('gray', source), { source, threshold });
    const texels = Math.ceil(source.width / MARKS_A_TEXEL) * source.height;
    const marked = compact(
      batch.draw(nonMaximum, batch.list(texels, 'pairs'), { strengths, suppress }),
      texels,
    );
    return (room: number) => batch.draw(list, batch.list(room), { ...marked, strengths });
  });
  const areas = levels.map(({ width, height }) => width * height);
  const guesses = areas.map((area) => area * TYPICAL_DENSITY);
  return readLists(batch, listers, `fast ${areas} ${threshold} ${suppress}`, guesses);
}
