// The middle step of a detection: applies the model to some or all parts of a plan.
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import type { Batch } from '../../backends/webgl/batch';
import type { Surface } from '../../backends/webgl/surface';
import type { GrayImage } from '../../base/pixels';
import type { Rect } from '../../base/rectangles';
import { runInSlices, together, type Steps } from '../../base/tasks';
import { frameOfGray, type Frame } from '../../input/frame';
import type { LatticeSampler } from '../image/patches/lattice';
import { heapLatticeSampler } from '../image/patches/wasm';
import { loadGrayInSteps, resizedInSteps } from '../image/wasm';
import { drawResized, loadSurface, readImages } from '../image/webgl/images';
import { loadPlanes, loadPlaneSurfaces } from '../network';
import { bindDense, drawDense } from './dense/scan';
import { stretchContrast, stretchedInHeap } from './contrast';
import { MAX_HITS } from '../image/windows';
import type { Pass } from './passes';
import type { DetectionPlan, SlidingPlan } from './plan';
import { moveCentre, type Pose } from './poses';
import { blankImage, latticeOf, heapSamplerOf, samplerOf, type Sampler } from './sampler';
import type { LevelHits, OpenScan, Scanned } from './steps';
import { bindVerifier } from './verifier/verify';

/** What a model's defaults add to the scan is done on the processor, and so is the same on every back end. */
const needsPixels = ({ passes, defaults }: SlidingPlan): boolean =>
  passes.length > 1 || !!(defaults.contrast || defaults.verifier);

const SAMPLES_A_STEP = 2 ** 19;

/** Cuts a turned or padded pass into bands of rows, and calls `draw` with the pose of each in the working image. */
function* inBands(pass: Pass, draw: (pose: Pose, band: Rect) => void): Steps<void> {
  const { width, height, scale, angle } = pass;
  for (let top = 0, rows; top < height; top += rows) {
    rows = Math.min(height - top, Math.ceil(SAMPLES_A_STEP / width));
    const centre = moveCentre(pass, 0, scale * (top + (rows - height) / 2));
    draw(
      { ...centre, width: width * scale, height: rows * scale, angle },
      { x: 0, y: top, width, height: rows },
    );
    yield;
  }
}

function* cutOutInScript(working: GrayImage, pass: Pass): Steps<GrayImage> {
  const image = blankImage(pass);
  yield* inBands(pass, (pose, { y, width, height }) =>
    samplerOf(working)(pose, { data: image.data.subarray(y * width), width, height }),
  );
  return image;
}

/** This must come before any image is loaded, since what lies below a resident in the heap cannot be freed. */
export function bindParts(heap: Heap, plan: DetectionPlan): OpenScan {
  return 'detector' in plan ? bindDense(heap, plan) : bindSliding(heap, plan);
}

/** The same for a scan of all parts on this thread. */
export function bindPlan(heap: Heap, plan: DetectionPlan): (planes: HeapImage[]) => Steps<Scanned> {
  const open = plan.parts.length > 0 && bindParts(heap, plan);
  return function* (planes) {
    if (!open) return { found: [] };
    const { scan, examine } = yield* open(planes);
    return { found: yield* scan([...plan.parts.keys()]), examiner: examine && (() => examine) };
  };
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

function bindSliding(heap: Heap, plan: SlidingPlan): OpenScan {
  const { contrast, verifier } = plan.defaults;
  const examinerFor = verifier && bindVerifier(verifier, heap);
  const scans = plan.passes.map((passPlan) => (passPlan.parts.length > 0 ? passPlan.bind(heap) : undefined));
  return function* ([gray]) {
    const resized = yield* resizedInSteps(heap, gray, plan.view.size);
    const working = contrast ? yield* stretchedInHeap(heap, resized) : resized;
    const sampleLattice = needsPixels(plan) ? heapLatticeSampler(heap, working) : undefined;
    const imageOf = levelMakerOf(heap, plan, working, sampleLattice);
    let room = MAX_HITS;
    return {
      *scan(parts) {
        const found: LevelHits[] = [];
        for (const { pass, level, index } of parts.map((part) => plan.parts[part])) {
          if (room < 0) break;
          const scaled = yield* imageOf(pass, level);
          const hits = heap.scope(() => scans[pass]?.(scaled, index, room) ?? []);
          found.push({ pass, level, hits });
          room -= hits.length / 3;
          yield;
        }
        return found;
      },
      examine: sampleLattice && examinerFor?.(heapSamplerOf(heap, sampleLattice)),
    };
  };
}

/** Makes the function that gives a level of a pass. The heap holds only the latest pass and level. */
function levelMakerOf(
  heap: Heap,
  { passes }: SlidingPlan,
  working: HeapImage,
  sampleLattice?: LatticeSampler<HeapImage>,
): (pass: number, level: number) => Steps<HeapImage> {
  const base = heap.mark();
  let held: { pass: number; image: HeapImage; mark: number } | undefined;
  let scaled: { level: number; image: HeapImage } | undefined;
  return function* (pass, level) {
    const passPlan = passes[pass];
    if (held?.pass !== pass) {
      // A thread may leave these steps halfway, so an image is forgotten before it is overwritten.
      held = scaled = undefined;
      heap.rewind(base);
      const image = pass > 0 ? heap.newImage(passPlan) : working;
      if (sampleLattice && pass > 0) {
        yield* inBands(passPlan, (pose, band) =>
          sampleLattice(latticeOf(pose, band), heap.region(image, band)),
        );
      }
      held = { pass, image, mark: heap.mark() };
    }
    if (scaled?.level !== level) {
      scaled = undefined;
      heap.rewind(held.mark);
      scaled = { level, image: yield* resizedInSteps(heap, held.image, passPlan.levels[level]) };
    }
    return scaled.image;
  };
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
  const samplerIn = (heap?: Heap): Sampler =>
    heap ? heapSamplerOf(heap, heapLatticeSampler(heap, heap.copyInImage(image))) : samplerOf(image);
  const { verifier } = plan.defaults;
  const examiner: Scanned['examiner'] = verifier && ((heap) => bindVerifier(verifier, heap)(samplerIn(heap)));
  return { found: (await together(scans)).flat(), examiner };
}
