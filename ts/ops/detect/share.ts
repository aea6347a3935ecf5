// Shares one detection between threads. Each has a copy of the image and the same plan, and takes tasks as it
// becomes free: first parts of the scan, and then candidates to examine. Only the merging is left to one thread.
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import { atFirstUse } from '../../base/first-use';
import type { GrayImage } from '../../base/pixels';
import { waitFor, type Steps } from '../../base/tasks';
import { STRIP_PIXELS, type Frame } from '../../input/frame';
import type { View } from '../../input/view';
import { ModelArgument } from '../../runtime/arguments';
import type { Call, Descriptor, Helper, WorkerPool } from '../../runtime/operation';
import { assist, Team } from '../../runtime/team';
import { areaOf } from '../hog/definition';
import type { DensePlan } from './dense/plan';
import type { DenseScan } from './dense/scan';
import {
  planTiling,
  scanTiles,
  tileEvaluatorOf,
  type TileResult,
  type TileTask,
  type Tiling,
} from './dense/tiles';
import { detect } from './detect';
import { detectKernels } from './kernels';
import { lotsOfCandidates, lotsOfParts, packCandidates, unpackCandidates } from './lots';
import { mergeHits } from './merge';
import type { DetectionPlan } from './plan';
import type { Examine } from './poses';
import { planOf, type DetectionRequest } from './request';
import { bindParts, planesInHeap, scanInHeap } from './scan';
import type { LevelHits, PartScan } from './steps';
import type { Detection } from './types';

// These two count the pixels of all scaled images, of which a laptop scans some 150,000 a millisecond.
const MIN_SHARED_PIXELS = 1.2e6;
const MIN_PIXELS_TO_AWAIT_START = 2e7;
// Fewer candidates take a verifier less time than a message does.
const LEAST_VERIFIED = 6;

interface Share extends Call {
  planes: GrayImage[];
  /** The view that they are of. */
  view: View;
  threads: number;
  model: ModelArgument<DetectionRequest['model']>;
  search: DetectionRequest['search'];
  port: MessagePort;
}

type Tasks = {
  scan(parts: number[]): Steps<LevelHits[]>;
  tile(task: TileTask): Steps<TileResult>;
  examine(task: { round: number; candidates: Float64Array }): Steps<Float64Array>;
};

/** A plan, and how it is cut for each number of threads so far: into lots of parts, or into tiles. */
interface Division {
  plan: DetectionPlan;
  cuts: Map<number, number[][] | Tiling>;
}

/** The copies that the last scan used. New ones take milliseconds to fill, since the system maps each page. */
const spareImages: GrayImage[] = [];

/** All threads wait while a plan is made, and the frames of a stream have the same. So each model keeps its last. */
const lastOf = /* @__PURE__ */ atFirstUse<object, { key?: string; division?: Division }>(() => ({}));

function divisionOf(request: DetectionRequest, view: View): Division {
  const [last, key] = [lastOf(request.model), JSON.stringify([request.search, view])];
  if (last.key !== key)
    Object.assign(last, { division: { plan: planOf(request, view), cuts: new Map() }, key });
  return last.division as Division;
}

function cutOf({ plan, cuts }: Division, threads: number): number[][] | Tiling {
  if (!cuts.has(threads))
    cuts.set(threads, 'detector' in plan ? planTiling(plan, threads) : lotsOfParts(plan, threads));
  return cuts.get(threads) as number[][] | Tiling;
}

function tasksOn(heap: Heap, division: Division, threads: number, scan: PartScan): Tasks {
  let evaluateTile: Tasks['tile'];
  return {
    scan: scan.scan,
    tile(task) {
      const tiling = cutOf(division, threads) as Tiling;
      evaluateTile ??= tileEvaluatorOf(heap, division.plan as DensePlan, tiling, scan as DenseScan);
      return evaluateTile(task);
    },
    *examine({ round, candidates }) {
      return packCandidates(yield* (scan.examine as Examine)(round, unpackCandidates(candidates)));
    },
  };
}

/** What a helper runs. It gives the planes back. */
const helpDetect = {
  name: 'part of detect',
  check: (share) => share as Share,
  kernels: detectKernels,
  *wasm(heap, input) {
    const division = divisionOf(input, input.view);
    const open = bindParts(heap, division.plan);
    const scan = yield* open(input.planes.map((plane) => heap.copyInImage(plane)));
    yield* assist(input.port, tasksOn(heap, division, input.threads, scan));
    return input.planes;
  },
} satisfies Descriptor<Share, GrayImage[]> as unknown as Descriptor;

/** What stands for `detect` in a worker, the only place where there can be a worker pool. */
export const sharedDetect: typeof detect = {
  descriptor: {
    ...detect.descriptor,
    *wasm(
      heap: Heap,
      { pool, source, model, search }: DetectionRequest & { source: Frame; pool?: WorkerPool },
    ) {
      const division = divisionOf({ model, search }, source.view);
      const { plan } = division;
      const helpers =
        pool && plan.pixels >= MIN_SHARED_PIXELS && plan.parts.length > 0
          ? yield* waitFor(pool.helpers(plan.pixels >= MIN_PIXELS_TO_AWAIT_START))
          : [];
      if (helpers.length === 0) return yield* mergeHits(plan, yield* scanInHeap(heap, source, plan), heap);

      const threads = helpers.length + 1;
      const open = bindParts(heap, plan);
      const planes = yield* planesInHeap(heap, source, plan);
      const common = { view: source.view, threads, model: new ModelArgument(model), search };
      const team = new Team<Tasks>();
      try {
        for (const helper of helpers)
          team.add(helper, (port) => invite(helper, heap, planes, { ...common, port }));
        const own = tasksOn(heap, division, threads, yield* open(planes));
        return yield* detectTogether(team, own, division, threads);
      } finally {
        team.dismiss();
      }
    },
    share: helpDetect,
  },
};

async function invite(
  helper: Helper,
  heap: Heap,
  read: HeapImage[],
  rest: Omit<Share, 'planes'>,
): Promise<void> {
  const planes = read.map((plane) => heap.copyOutImage(plane, spareImages.pop()));
  const share: Share = { ...rest, planes, handedOver: [rest.port, ...planes.map(({ data }) => data.buffer)] };
  const returned = (await helper.run(helpDetect, share)) as GrayImage[];
  const isKept = returned.length * areaOf(returned[0]) <= STRIP_PIXELS;
  if (isKept && spareImages.length < returned.length * rest.threads) spareImages.push(...returned);
}

/** In the order of the plan, so that sums over the windows round as they do on one thread. */
function* scanLots(team: Team<Tasks>, own: Tasks, lots: number[][]): Steps<LevelHits[]> {
  const byPart: LevelHits[] = [];
  for (const [lot, found] of (yield* team.run(own, 'scan', lots)).entries())
    found.forEach((hits, at) => (byPart[lots[lot][at]] = hits));
  // A scan stops early when it has too many hits, which leaves gaps.
  return byPart.filter(Boolean);
}

function* detectTogether(
  team: Team<Tasks>,
  own: Tasks,
  division: Division,
  threads: number,
): Steps<Detection[]> {
  const cut = cutOf(division, threads);
  const isSliding = Array.isArray(cut);
  const found = yield* isSliding
    ? scanLots(team, own, cut)
    : scanTiles(cut, (tasks) => team.run(own, 'tile', tasks));
  const examine: Examine = function* (round, all) {
    const lots = lotsOfCandidates(all, threads, isSliding ? LEAST_VERIFIED : 1);
    const tasks = lots.map((lot) => ({ round, candidates: packCandidates(lot) }));
    return (yield* team.run(own, 'examine', tasks)).flatMap(unpackCandidates);
  };
  return yield* mergeHits(division.plan, { found, examiner: () => examine });
}
