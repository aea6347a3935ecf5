import { PROBE_PLACES, PROBE_STEPS } from '../../../cpp/built/interface';
import type { Heap } from '../../backends/wasm/heap';

/** The perceptron's weights are whole multiples of this. */
export const WEIGHT_STEP = 0.2;

/** For each place of each probe: its chance of being the edge, and the size of the change of colour. */
export function judgeProbes(
  heap: Heap,
  colours: Float32Array,
  units: number[][],
): Record<'chances' | 'changes', Float32Array> {
  const { page_probe_cues, page_probe_chances, page_probe_changes } = heap.exports;
  const count = colours.length / (3 * PROBE_STEPS);
  return heap.scope(() => {
    const probes = heap.copyIn(colours);
    const weights = heap.copyIn(new Float32Array(units.flat()).map((steps) => steps * WEIGHT_STEP));
    const chances = page_probe_chances(page_probe_cues(probes, count), count, weights, units.length);
    return {
      chances: heap.copyOut(Float32Array, chances, count * PROBE_PLACES),
      changes: heap.copyOut(Float32Array, page_probe_changes(probes, count), count * PROBE_PLACES),
    };
  });
}
