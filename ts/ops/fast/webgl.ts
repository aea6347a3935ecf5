// FAST on surfaces. The corners are compacted on the GPU, so what is read back grows with their number.
import countShader from '../../../glsl/fast/count.frag';
import gatherShader from '../../../glsl/fast/gather.frag';
import strengthShader from '../../../glsl/fast/strength.frag';
import suppressShader from '../../../glsl/fast/suppress.frag';
import type { Batch } from '../../backends/webgl/batch';
import type { Device } from '../../backends/webgl/device';
import type { Surface } from '../../backends/webgl/surface';
import type { Corners, FastSettings } from './corners';

const BAND_ROWS = 32;
const PIXELS_PER_WORD = 32;

/** Corners a pixel in a device's last image, by level: the best guess at how much room the next needs. */
const lastDensities = new WeakMap<Device, number[]>();
const USUAL_DENSITY = 1 / 64;
const HEADROOM = 1.25;

export async function drawCorners(batch: Batch, levels: Surface[], plan: FastSettings): Promise<Corners[]> {
  const { device } = batch;
  const [strength, suppress, count, gather] = await Promise.all(
    [strengthShader, suppressShader, countShader, gatherShader].map((shader) => device.program(shader)),
  );
  const total = (counts: Surface, runs: number, runLength: number, runStep: number[]): Surface =>
    batch.draw(count, batch.surface('words', { width: runs, height: 1 }), { counts, runLength, runStep });

  const listers = levels.map((source) => {
    const { width, height } = source;
    const strengths = batch.draw(strength, batch.surface('gray', source), {
      source,
      threshold: plan.threshold,
    });
    const kept = batch.surface('words', { width: Math.ceil(width / PIXELS_PER_WORD), height });
    batch.draw(suppress, kept, { strengths, suppress: plan.suppress });
    const rows = total(kept, height, kept.width, [0, 1]);
    const bands = total(rows, Math.ceil(height / BAND_ROWS), BAND_ROWS, [BAND_ROWS, 0]);
    return (room: number) =>
      batch.draw(gather, batch.list(room), { bands, rows, kept, strengths, bandRows: BAND_ROWS });
  });
  const readLists = async (rooms: number[]): Promise<Uint32Array[]> => {
    const buffers = await batch.read(listers.map((list, level) => list(rooms[level])));
    return buffers.map((buffer) => new Uint32Array(buffer));
  };

  const areas = levels.map(({ width, height }) => width * height);
  const densities = lastDensities.get(device) ?? [];
  let lists = await readLists(
    areas.map((area, level) => area * (densities[level] ?? USUAL_DENSITY) * HEADROOM),
  );
  const counts = lists.map((list) => list[3]);
  // A wrong guess costs a second readback, never a corner.
  if (counts.some((found, level) => 4 * found > lists[level].length)) lists = await readLists(counts);

  lastDensities.set(
    device,
    counts.map((found, level) => found / areas[level]),
  );
  return lists.map((list, level) => list.subarray(0, 4 * counts[level]));
}
