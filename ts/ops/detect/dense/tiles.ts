// How threads share a dense network: each takes a tile of every large level, through the stages of the network.
import type { Heap } from '../../../backends/wasm/heap';
import type { Steps } from '../../../base/tasks';
import type { Parcel } from '../../../runtime/team';
import {
  bindNetwork,
  evaluate,
  MEETING_COST,
  planStages,
  planTiles,
  rowsRead,
  rowsWithin,
  type KnownRows,
  type Stage,
  type Tile,
} from '../../network';
import type { LevelHits } from '../steps';
import type { DensePlan } from './plan';
import { hitsIn, type DenseScan } from './scan';

export interface Tiling {
  stages: Stage[];
  /** For each thread, its tile of each of the first levels. The other levels are too small to cut, and go with the first tile. */
  tiles: Tile[][];
}

/** Rows of one level's tensors, for the thread that has this tile. */
interface Margin {
  tile: number;
  level: number;
  rows: KnownRows;
}

export interface TileTask extends Parcel {
  stage: number;
  tile: number;
  margins: Margin[];
}

export interface TileResult extends Parcel {
  /** What the other tiles will read of this one's. */
  margins: Margin[];
  found: LevelHits[];
}

const parcelOf = (margins: Margin[]): Parcel & { margins: Margin[] } => ({
  margins,
  handedOver: margins.map(({ rows }) => rows.data.buffer as ArrayBuffer),
});

export function planTiling({ detector: { network }, levels, parts }: DensePlan, threads: number): Tiling {
  const large = levels.filter(({ height }, level) => parts[level].cost > MEETING_COST && height >= threads);
  const byLevel = large.map((size) => planTiles(network, size, threads));
  return {
    stages:
      large.length > 0 ? planStages(network, large[0], byLevel[0][threads >> 1]) : [{ network, from: 0 }],
    tiles: Array.from({ length: threads }, (_, tile) => byLevel.map((tiles) => tiles[tile])),
  };
}

/** It keeps the rows that it makes. If it is given another thread's tile, it makes what it lacks from the pixels. */
export function tileEvaluatorOf(
  heap: Heap,
  plan: DensePlan,
  { stages, tiles }: Tiling,
  { planesOf, scan }: DenseScan,
): (task: TileTask) => Steps<TileResult> {
  const { layers } = bindNetwork(heap, plan.detector.network);
  const known: KnownRows[][] = plan.levels.map(() => []);
  return function* ({ stage, tile: own, margins }) {
    // Those of a task that was taken back from a helper have gone there.
    for (const { level, rows } of margins) if (rows.data.length > 0) known[level].push(rows);
    const { network } = stages[stage];
    const later = stages.slice(stage + 1);
    const result: TileResult = { margins: [], found: [] };
    if (stage === 0 && own === 0) result.found = yield* scan([...plan.levels.keys()].slice(tiles[0].length));
    for (const [level, band] of tiles[own].entries()) {
      // New arrays for these megabytes would take longer to map and to collect than to fill.
      const options = { known: known[level], staysInHeap: true };
      const outputs = yield* evaluate(heap, { network, layers }, yield* planesOf(level), band, options);
      if (later.length === 0) {
        result.found.push(hitsIn(plan, level, outputs));
        continue;
      }
      const made = outputs.map((output, i) => ({
        tensor: network.outputs[i].tensor,
        top: output.top,
        bottom: output.top + output.height,
        get data() {
          return output.data;
        },
      }));
      known[level].push(...made);
      tiles.forEach((bands, tile) => {
        if (tile === own) return;
        for (const wanted of later.flatMap((each) => rowsRead(each, plan.levels[level], bands[level]))) {
          for (const rows of made.flatMap((each) => rowsWithin(each, wanted)))
            result.margins.push({ tile, level, rows });
        }
      });
    }
    return { ...result, ...parcelOf(result.margins) };
  };
}

/** Goes through the stages. `run` does one round of tasks, the first on the first thread, and so on. */
export function* scanTiles(
  { stages, tiles }: Tiling,
  run: (tasks: TileTask[]) => Steps<TileResult[]>,
): Steps<LevelHits[]> {
  const found: LevelHits[] = [];
  let results: TileResult[] = [];
  for (const stage of stages.keys()) {
    const all = results.flatMap(({ margins }) => margins);
    results = yield* run(
      tiles.map((_, tile) => ({ stage, tile, ...parcelOf(all.filter((margin) => margin.tile === tile)) })),
    );
    found.push(...results.flatMap((result) => result.found));
  }
  return found;
}
