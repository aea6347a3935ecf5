// The middle step of a detection: applies the model to some or all parts of a plan.
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import type { Batch } from '../../backends/webgl/batch';
import type { Surface } from '../../backends/webgl/surface';
import type { GrayImage } from '../../base/pixels';
import type { Rect, Size } from '../../base/rectangles';
import { runInSlices, together, type Steps } from '../../base/tasks';
import { frameOfGray, type Frame } from '../../input/frame';
import { heapLatticeSampler } from '../image/patches/wasm';
import { loadGrayInSteps, resizedInSteps } from '../image/wasm';
import { drawResized, loadSurface, readImages } from '../image/webgl/images';
import { loadPlanes, loadPlaneSurfaces } from '../network';
import { bindDense, drawDense } from './dense/scan';
import { stretchContrast, stretchedInHeap } from './contrast';
import { MAX_HITS } from '../image/windows';
import type { Pass } from './passes';
import type { DetectionPlan, PassPlan, SlidingPlan } from './plan';
import { moveCentre, type Pose } from './poses';
import { blankImage, latticeOf, heapSamplerOf, samplerOf, type Sampler } from './sampler';
import type { LevelHits, Scan, Scanned } from './steps';

/** What a model's defaults add to the scan is done on the processor, and so is the same on every back end. */
const needsPixels = ({ passes, defaults }: SlidingPlan): boolean =>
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

/** This must come before any image is loaded, since what lies below a resident in the heap cannot be freed. */
export function bindPlan(heap: Heap, plan: DetectionPlan): Scan {
  if ('detector' in plan) return bindDense(heap, plan);
  const scans = plan.passes.map((passPlan) => passPlan.parts.length > 0 && passPlan.bind(heap));
  return ([gray], parts = [...plan.parts.keys()]) => scanImage(heap, gray, plan, scans, parts);
}

const isInColour = (plan: DetectionPlan): boolean => 'detector' in plan && plan.detector.network.channels > 1;

/** The view as the plan's model sees it: grey, or red, green and blue. It has been read by the first `yield`. */
export function* planesInHeap(heap: Heap, frame: Frame, plan: DetectionPlan): Steps<HeapImage[]> {
  return isInColour(plan) ? yield* loadPlanes(heap, frame) : [yield* loadGrayInSteps(heap, frame)];
}

/** The same on the GPU. */
export async function planesOnGpu(batch: Batch, frame: Frame, plan: DetectionPlan): Promise<Surface[]> {
  return isInColour(plan) ? loadPlaneSurfaces(batch, frame) : [await loadSurface(batch, frame)];
}

export function* scanInHeap(heap: Heap, frame: Frame, plan: DetectionPlan): Steps<Scanned> {
  if (plan.parts.length === 0) return { found: [] };
  const scan = bindPlan(heap, plan);
  return yield* scan(yield* planesInHeap(heap, frame, plan));
}

function* scanImage(
  heap: Heap,
  gray: HeapImage,
  plan: SlidingPlan,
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

export async function scanOnGpu(batch: Batch, planes: Surface[], plan: DetectionPlan): Promise<Scanned> {
  if (plan.parts.length === 0) return { found: [] };
  if ('detector' in plan) return drawDense(batch, planes, plan);
  const working = await drawResized(batch, planes[0], plan.view.size);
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
  const sampler = (heap?: Heap): Sampler =>
    heap ? heapSamplerOf(heap, heapLatticeSampler(heap, heap.copyInImage(image))) : samplerOf(image);
  return { found: (await together(scans)).flat(), sampler: image && sampler };
}
