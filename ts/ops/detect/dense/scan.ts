// Evaluates a dense network on the levels of a pyramid, and keeps the cells that see something.
import type { Heap, HeapImage } from '../../../backends/wasm/heap';
import type { Batch } from '../../../backends/webgl/batch';
import type { Surface } from '../../../backends/webgl/surface';
import { together, type Steps } from '../../../base/tasks';
import { bindNetwork, drawNetwork, drawPlanesAt, evaluate, planesAt, type Tensor } from '../../network';
import type { LevelHits, OpenScan, PartScan, Scanned } from '../steps';
import { cellsIn } from './cells';
import { mergeCells } from './merge';
import { LEVEL_STEP } from './model';
import type { DensePlan } from './plan';
import { lookAgainOnGpu, secondLookOf } from './second-look';

/** A level's objects may be this many times smaller or larger than those that it is there for. */
const SIZE_SLACK = 1.5;
/** In pixels. */
const LEAST_SIZE = 4;

export function hitsIn({ detector, search }: DensePlan, level: number, outputs: Tensor[]): LevelHits {
  const hits = cellsIn(detector, outputs, {
    // Cells under `minScore` still vote, so that a box does not move with it.
    leastScore: Math.min(0, search.minScore),
    leastSize: level === 0 ? LEAST_SIZE : detector.mostSize / LEVEL_STEP / SIZE_SLACK,
    mostSize: detector.mostSize * SIZE_SLACK,
  });
  return { pass: 0, level, hits };
}

export interface DenseScan extends PartScan {
  /** A level is made when it is first asked for. */
  planesOf(level: number): Steps<HeapImage[]>;
}

export function bindDense(heap: Heap, plan: DensePlan): OpenScan {
  const network = bindNetwork(heap, plan.detector.network);
  return function* (read): Steps<DenseScan> {
    const pyramid = [read, yield* planesAt(heap, read, plan.levels[0])];
    function* planesOf(level: number): Steps<HeapImage[]> {
      for (let made; (made = pyramid.length - 1) <= level;)
        pyramid.push(yield* planesAt(heap, pyramid[made], plan.levels[made]));
      return pyramid[level + 1];
    }
    return {
      planesOf,
      *scan(levels) {
        const found: LevelHits[] = [];
        for (const level of levels)
          found.push(hitsIn(plan, level, yield* evaluate(heap, network, yield* planesOf(level))));
        return found;
      },
      examine: secondLookOf(heap, network, read, plan),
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
