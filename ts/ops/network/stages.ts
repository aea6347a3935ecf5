// A tile that makes its own margins repeats its neighbours' work: half as much again, for a deep network on four
// threads. So threads go through the layers in stages, and swap the rows at the edges of their tiles between two.
import type { Size } from '../../base/rectangles';
import { cellCost } from './layers';
import { planBand, type Band } from './plan';
import type { CheckedNetwork, KnownRows } from './types';

/** About so many multiply-adds take as long as the threads take to meet. */
export const MEETING_COST = 2 ** 24;
/** A larger image has so tall tiles that its margins matter less than the memory for whole tensors. */
const MOST_STAGED_PIXELS = 2 ** 24;

/** The network up to this tensor. Its outputs are those after `from` that the rest reads. */
function stageOf(network: CheckedNetwork, from: number, to: number): CheckedNetwork {
  const { layers, outputs } = network;
  if (to === layers.length) return network;
  const read = new Set(layers.slice(to).flatMap(({ input, addend }) => [input, addend]));
  for (const { tensor } of outputs) read.add(tensor);
  const kept = [...read].filter((tensor) => tensor > from && tensor <= to);
  return { ...network, outputs: kept.map((tensor) => ({ tensor, scale: 1 })) };
}

export interface Stage {
  network: CheckedNetwork;
  /** The last tensor of the stage before. */
  from: number;
}

/** A stage ends where the margins of `tile` would cost more than a meeting, unless the end is near. */
export function planStages(network: CheckedNetwork, size: Size, tile: Band): Stage[] {
  const { layers } = network;
  const share = (tile.bottom - tile.top) / size.height;
  const marginCost = (from: number, to: number): number =>
    planBand(stageOf(network, from, to), size, tile, (tensor) => tensor <= from)
      .tensors.slice(from + 1, to + 1)
      .reduce((sum, { width, height, top, bottom }, i) => {
        // A row either way comes from rounding, and no cut would save it.
        return sum + cellCost(layers[from + i]) * width * Math.max(0, bottom - top - share * height - 1);
      }, 0);

  const stages: Stage[] = [];
  let from = 0;
  for (let to = 1; to < layers.length && size.width * size.height <= MOST_STAGED_PIXELS; to++) {
    if (layers[to].kernel.height === 1 || marginCost(from, to + 1) <= MEETING_COST) continue;
    if (marginCost(from, layers.length) <= 2 * MEETING_COST) break;
    const stage = stageOf(network, from, to);
    if (stage.outputs.length > 0) stages.push({ network: stage, from });
    from = to;
  }
  return [...stages, { network, from }];
}

/** The rows of earlier stages that a tile reads in this one. */
export function rowsRead({ network, from }: Stage, size: Size, tile: Band): (Band & { tensor: number })[] {
  return planBand(network, size, tile, (tensor) => tensor <= from).tensors.flatMap(
    ({ top, bottom, isKnown }, tensor) => (isKnown ? { tensor, top, bottom } : []),
  );
}

/** A copy of those of `rows` that lie in `wanted`, if any do. */
export function rowsWithin(rows: KnownRows, wanted: Band & { tensor: number }): KnownRows[] {
  const [top, bottom] = [Math.max(rows.top, wanted.top), Math.min(rows.bottom, wanted.bottom)];
  if (rows.tensor !== wanted.tensor || top >= bottom) return [];
  const length = rows.data.length / (rows.bottom - rows.top);
  const data = rows.data.slice((top - rows.top) * length, (bottom - rows.top) * length);
  return [{ tensor: rows.tensor, top, bottom, data }];
}
