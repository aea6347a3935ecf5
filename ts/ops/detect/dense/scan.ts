// Evaluates a dense network on some or all tiles of a pyramid, and keeps the cells that see something.
import type { Heap } from '../../../backends/wasm/heap';
import type { Batch } from '../../../backends/webgl/batch';
import type { Surface } from '../../../backends/webgl/surface';
import { together } from '../../../base/tasks';
import { bindNetwork, drawNetwork, drawPlanesAt, evaluate, planesAt, type Tensor } from '../../network';
import type { LevelHits, Scan, Scanned } from '../steps';
import { cellsIn } from './cells';
import { mergeCells } from './merge';
import { LEVEL_STEP } from './model';
import type { DensePlan } from './plan';
import { lookAgain, lookAgainOnGpu } from './second-look';

/** A level's objects may be this many times smaller or larger than those that it is there for. */
const SIZE_SLACK = 1.5;
/** In pixels. */
const LEAST_SIZE = 4;

function hitsIn({ detector, search }: DensePlan, level: number, outputs: Tensor[]): LevelHits {
  const hits = cellsIn(detector, outputs, {
    // Cells under `minScore` still vote, so that a box does not move with it.
    leastScore: Math.min(0, search.minScore),
    leastSize: level === 0 ? LEAST_SIZE : detector.mostSize / LEVEL_STEP / SIZE_SLACK,
    mostSize: detector.mostSize * SIZE_SLACK,
  });
  return { pass: 0, level, hits };
}

export function bindDense(heap: Heap, plan: DensePlan): Scan {
  const network = bindNetwork(heap, plan.detector.network);
  return function* (read, parts = [...plan.parts.keys()]) {
    const mark = heap.mark();
    const found: LevelHits[] = [];
    let [planes, made] = [read, 0];
    for (const tile of parts.map((part) => plan.parts[part])) {
      while (made <= tile.level) planes = yield* planesAt(heap, planes, plan.levels[made++]);
      found.push(hitsIn(plan, tile.level, yield* evaluate(heap, network, planes, tile)));
    }
    heap.rewind(mark);
    return {
      found,
      *objects(all) {
        const objects = mergeCells(plan, all);
        yield* lookAgain(heap, network, read, plan, objects);
        return objects;
      },
    };
  };
}

export async function drawDense(batch: Batch, read: Surface[], plan: DensePlan): Promise<Scanned> {
  const pyramid = [read];
  for (const size of plan.levels) pyramid.push(await drawPlanesAt(batch, pyramid[pyramid.length - 1], size));
  const outputs = await together(
    pyramid.slice(1).map((planes) => drawNetwork(batch, plan.detector.network, planes)),
  );
  const found = outputs.map((each, level) => hitsIn(plan, level, each));
  const objects = mergeCells(plan, found);
  await lookAgainOnGpu(batch, read, plan, objects);
  return { found, objects };
}
