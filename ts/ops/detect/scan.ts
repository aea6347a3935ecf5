// The middle step of a detection: slides the window over some or all parts of a plan.
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import type { Batch } from '../../backends/webgl/batch';
import type { GrayImage } from '../../base/pixels';
import type { Rect, Size } from '../../base/rectangles';
import { runInSlices, type Steps } from '../../base/tasks';
import { frameOfGray, type Frame } from '../../input/frame';
import { heapLatticeSampler } from '../image/patches/wasm';
import { loadGrayInSteps, resizedInSteps } from '../image/wasm';
import { drawResized, loadSurface, readImages } from '../image/webgl/images';
import { stretchContrast, stretchedInHeap } from './contrast';
import { MAX_HITS, type Hits } from '../image/windows';
import type { Pass } from './passes';
import type { DetectionPlan, PassPlan } from './plan';
import { moveCentre, type Pose } from './poses';
import { blankImage, latticeOf, heapSamplerOf, samplerOf, type Sampler } from './sampler';

export interface LevelHits {
  pass: number;
  level: number;
  hits: Hits;
}

export interface Scanned {
  found: LevelHits[];
  /** Makes a sampler of the working image as it was scanned. Absent if the plan needs none. */
  sampler?(heap?: Heap): Sampler;
}

/** What a model's defaults add to the scan is done on the processor, and so is the same on every back end. */
const needsPixels = ({ passes, defaults }: DetectionPlan): boolean =>
  passes.length > 1 || !!(defaults.contrast || defaults.verifier);

const SAMPLES_A_STEP = 2 ** 19;

/** Cuts a turned or padded pass into bands of rows, and calls `draw` with the pose of each in the working image. */
function* inBands(working: Size, pass: Pass, draw: (pose: Pose, band: Rect) => void): Steps<void> {
  const { width, height, scale, angle } = pass;
  const whole = { ...pass, centreX: working.width / 2, centreY: working.height / 2 };
  for (let top = 0, rows; top < height; top += rows) {
    rows = Math.min(height - top, Math.ceil(SAMPLES_A_STEP / width));
    const centre = moveCentre(whole, 0, scale * (top + (rows - height) / 2));
    draw(
      { ...centre, width: width * scale, height: rows * scale, angle },
      { x: 0, y: top, width, height: rows },
    );
    yield;
  }
}

function* cutOutInScript(working: GrayImage, pass: Pass): Steps<GrayImage> {
  const image = blankImage(pass);
  yield* inBands(working, pass, (pose, { y, width, height }) =>
    samplerOf(working)(pose, { data: image.data.subarray(y * width), width, height }),
  );
  return image;
}

/**
 * Binds the plan's models. This must come before any image is loaded, since what lies below a resident in the heap
 * cannot be freed. The function that it returns scans some or all parts of the view, and leaves its image unchanged.
 */
export function bindPlan(
  heap: Heap,
  plan: DetectionPlan,
): (gray: HeapImage, parts?: number[]) => Steps<Scanned> {
  const scans = plan.passes.map((passPlan) => passPlan.parts.length > 0 && passPlan.bind(heap));
  return (gray, parts = [...plan.parts.keys()]) => scanImage(heap, gray, plan, scans, parts);
}

/** `parts` are indices into the plan's, in rising order. The frame has been read by the first `yield`. */
export function* scanInHeap(heap: Heap, frame: Frame, plan: DetectionPlan, parts?: number[]): Steps<Scanned> {
  if ((parts ?? plan.parts).length === 0) return { found: [] };
  const scan = bindPlan(heap, plan);
  return yield* scan(yield* loadGrayInSteps(heap, frame), parts);
}

function* scanImage(
  heap: Heap,
  gray: HeapImage,
  plan: DetectionPlan,
  scans: (ReturnType<PassPlan['bind']> | false)[],
  parts: number[],
): Steps<Scanned> {
  const found: LevelHits[] = [];
  const resized = yield* resizedInSteps(heap, gray, plan.view.size);
  const working = plan.defaults.contrast ? yield* stretchedInHeap(heap, resized) : resized;
  const sampleLattice = needsPixels(plan) ? heapLatticeSampler(heap, working) : undefined;

  const passMark = heap.mark();
  let room = MAX_HITS;
  for (const [pass, passPlan] of plan.passes.entries()) {
    const own = parts.map((part) => plan.parts[part]).filter((part) => part.pass === pass);
    const scan = scans[pass];
    if (!scan || own.length === 0) continue;
    heap.rewind(passMark);
    const source = pass > 0 ? heap.newImage(passPlan) : working;
    if (sampleLattice && pass > 0) {
      yield* inBands(working, passPlan, (pose, band) =>
        sampleLattice(latticeOf(pose, band), heap.region(source, band)),
      );
    }
    const levelMark = heap.mark();
    let scaled = source;
    for (const [i, { level, index }] of own.entries()) {
      if (level !== own[i - 1]?.level) {
        heap.rewind(levelMark);
        scaled = yield* resizedInSteps(heap, source, passPlan.levels[level]);
      }
      const hits = heap.scope(() => scan(scaled, index, room));
      found.push({ pass, level, hits });
      room -= hits.length / 3;
      if (room < 0) return { found };
      yield;
    }
  }
  return { found, sampler: sampleLattice && (() => heapSamplerOf(heap, sampleLattice)) };
}

export async function scanOnGpu(batch: Batch, frame: Frame, plan: DetectionPlan): Promise<Scanned> {
  if (plan.parts.length === 0) return { found: [] };
  const working = await drawResized(batch, await loadSurface(batch, frame), plan.view.size);
  const [image] = needsPixels(plan) ? await readImages(batch, [working]) : [];
  const isStretched =
    plan.defaults.contrast && (await runInSlices(stretchContrast(image), batch.checkWanted));

  // The passes start together, so that they wait for their readbacks together.
  const scans = plan.passes.map(async (passPlan, pass) => {
    if (passPlan.parts.length === 0 || !passPlan.draw) return [];
    const changed =
      pass > 0 ? await runInSlices(cutOutInScript(image, passPlan), batch.checkWanted) : isStretched && image;
    const source = changed ? await loadSurface(batch, frameOfGray(changed)) : working;
    return (await passPlan.draw(batch, source)).map((hits, level) => ({ pass, level, hits }));
  });
  // None may still be drawing when a failure of another ends the batch.
  await Promise.allSettled(scans);
  const sampler = (heap?: Heap): Sampler =>
    heap ? heapSamplerOf(heap, heapLatticeSampler(heap, heap.copyInImage(image))) : samplerOf(image);
  return { found: (await Promise.all(scans)).flat(), sampler: image && sampler };
}
