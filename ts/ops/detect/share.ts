// Cuts one detection's scan over several threads. Each plans it for itself, and scans the parts dealt to it.
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import type { GrayImage } from '../../base/pixels';
import { nextTask, waitFor, within, type Steps } from '../../base/tasks';
import { frameOfGray, STRIP_PIXELS, type Frame } from '../../input/frame';
import type { View } from '../../input/view';
import { ModelArgument } from '../../runtime/arguments';
import type { Call, WorkerPool, Descriptor } from '../../runtime/operation';
import { areaOf } from '../hog/definition';
import { loadGrayInSteps } from '../image/wasm';
import { detect } from './detect';
import { detectKernels } from './kernels';
import { mergeHits } from './merge';
import type { DetectionPlan } from './plan';
import { planOf, type DetectionRequest } from './request';
import { bindPlan, planesInHeap, scanInHeap } from './scan';
import type { LevelHits, Scanned } from './steps';

// These two count the pixels of all scaled images, of which a laptop scans some 150,000 a millisecond.
const MIN_SHARED_PIXELS = 1.2e6;
const MIN_PIXELS_TO_AWAIT_START = 2e7;
// A helper that takes this many times as long as the main worker, and this much more, is taken for dead.
const PATIENCE = { factor: 4, milliseconds: 1000 };

interface Share extends Call {
  planes: GrayImage[];
  /** The view that they are of. */
  view: View;
  threads: number;
  model: ModelArgument<DetectionRequest['model']>;
  search: DetectionRequest['search'];
  parts: number[];
}

interface Answer {
  found: LevelHits[];
  /** Those that it was given. */
  planes: GrayImage[];
}

/** The copies that the last scan used. New ones take milliseconds to fill, since the system maps each page. */
let spareImages: GrayImage[] = [];

function* scanCopies(heap: Heap, copies: GrayImage[], plan: DetectionPlan, parts: number[]): Steps<Scanned> {
  if (parts.length === 0) return { found: [] };
  const scan = bindPlan(heap, plan);
  const planes: HeapImage[] = [];
  for (const copy of copies) planes.push(yield* loadGrayInSteps(heap, frameOfGray(copy)));
  return yield* scan(planes, parts);
}

/** What a helper runs. */
const scanShare = {
  name: 'part of detect',
  check: (share) => share as Share,
  kernels: detectKernels,
  *wasm(heap, input) {
    const { planes, view, threads, parts } = input;
    return { planes, found: (yield* scanCopies(heap, planes, planOf(input, view, threads), parts)).found };
  },
} satisfies Descriptor<Share, Answer> as unknown as Descriptor;

/** What stands for `detect` in a worker, the only place where there can be a worker pool. */
export const sharedDetect: typeof detect = {
  descriptor: {
    ...detect.descriptor,
    *wasm(heap: Heap, input: DetectionRequest & { source: Frame; pool?: WorkerPool }) {
      const plan = planOf(input, input.source.view);
      return yield* mergeHits(plan, yield* scanTogether(heap, input.source, plan, input), heap);
    },
    share: scanShare,
  },
};

/** As `scanInHeap` of all parts, with the help of a worker pool if there is one and the work is worth it. */
function* scanTogether(
  heap: Heap,
  source: Frame,
  alone: DetectionPlan,
  { model, search, pool }: DetectionRequest & { pool?: WorkerPool },
): Steps<Scanned> {
  if (!pool || alone.pixels < MIN_SHARED_PIXELS) return yield* scanInHeap(heap, source, alone);

  const mark = heap.mark();
  const read = yield* planesInHeap(heap, source, alone);
  const helpers = yield* waitFor(pool.helpers(alone.pixels >= MIN_PIXELS_TO_AWAIT_START));
  const threads = helpers.length + 1;
  const plan = planOf({ model, search }, source.view, threads);
  const [own, ...others] = deal(plan, threads);
  const [working, ...copies] = [own, ...others].map(() =>
    read.map((plane) => heap.copyOutImage(plane, spareImages.pop())),
  );
  heap.rewind(mark);
  const common = { view: source.view, threads, model: new ModelArgument(model), search };
  const answers = others.map((parts, i) => {
    const planes = copies[i];
    const share: Share = { ...common, parts, planes, handedOver: planes.map(({ data }) => data.buffer) };
    // Whatever went wrong there, the parts are scanned here, and fail here if they must.
    return (helpers[i].run(scanShare, share) as Promise<Answer>).catch(() => undefined);
  });
  // The calls leave once this thread has had a turn.
  if (others.length > 0) yield nextTask();

  const start = performance.now();
  const scanned = yield* scanCopies(heap, working, plan, own);
  const deadline = start + PATIENCE.factor * (performance.now() - start) + PATIENCE.milliseconds;
  // In the order of the plan, so that sums over the windows round as they do on one thread.
  const found: LevelHits[] = [];
  scanned.found.forEach((hits, at) => (found[own[at]] = hits));
  const images = [...working];
  for (const [i, parts] of others.entries()) {
    const answer = yield* waitFor(within(Math.max(deadline - performance.now(), 1), answers[i]));
    if (answer) images.push(...answer.planes);
    else helpers[i].retire();
    const theirs = answer ?? (yield* scanCopies(heap, working, plan, parts));
    theirs.found.forEach((hits, at) => (found[parts[at]] = hits));
  }
  spareImages = working.length * areaOf(working[0]) <= STRIP_PIXELS ? images : [];
  // A scan stops early when it has too many hits, which leaves gaps.
  return { ...scanned, found: found.filter(Boolean) };
}

/** The dearest first, each to the thread that has least so far. Threads that would get nothing are left out. */
function deal({ parts }: DetectionPlan, threads: number): number[][] {
  const costOf = (lot: number[]): number => lot.reduce((sum, part) => sum + parts[part].cost, 0);
  const all = [...parts.keys()];
  // Each thread with a share in a pass has to draw its image, and likewise to resize a level. So they stay
  // whole unless they are too large to balance.
  const cut = (lots: number[][], by: (part: number) => number): number[][] =>
    lots.flatMap((lot) =>
      2 * threads * costOf(lot) < costOf(all)
        ? [lot]
        : [...new Set(lot.map(by))].map((key) => lot.filter((part) => by(part) === key)),
    );
  const passes = cut([all], (part) => parts[part].pass);
  const levels = cut(passes, (part) => parts[part].level);
  const lots = cut(levels, (part) => part);

  const shares = Array.from({ length: threads }, () => ({ cost: 0, parts: [] as number[] }));
  for (const lot of lots.sort((a, b) => costOf(b) - costOf(a))) {
    const share = shares.reduce((least, other) => (other.cost < least.cost ? other : least));
    share.parts.push(...lot);
    share.cost += costOf(lot);
  }
  return shares
    .map((share) => share.parts.sort((a, b) => a - b))
    .filter((share, i) => i === 0 || share.length > 0);
}
