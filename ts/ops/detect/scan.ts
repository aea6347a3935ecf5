// The middle step of a detection: slides the window over some or all parts of a plan.
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import type { Batch } from '../../backends/webgl/batch';
import type { GrayImage } from '../../base/pixels';
import type { Steps } from '../../base/tasks';
import { frameOfGray, type Frame } from '../../input/frame';
import { loadGrayInSteps, resizedInSteps } from '../image/wasm';
import { drawResized, loadSurface, readImages } from '../image/webgl/images';
import { stretchContrast } from './contrast';
import { MAX_HITS, type Hits } from './levels';
import type { Pass } from './passes';
import type { DetectionPlan } from './plan';
import { blankImage, samplerOf, type Sampler } from './sampler';

export interface LevelHits {
  pass: number;
  level: number;
  hits: Hits;
}

export interface Scanned {
  found: LevelHits[];
  /** The working image as it was scanned, if the plan needed its pixels outside the back end. */
  image?: GrayImage;
}

/** What a model's defaults add to the scan is done in script, and so is the same on every back end. */
const needsPixels = ({ passes, defaults }: DetectionPlan): boolean =>
  passes.length > 1 || !!(defaults.contrast || defaults.verifier);

function cutOut(sample: Sampler, { view }: DetectionPlan, pass: Pass): GrayImage {
  const { width, height, scale, angle } = pass;
  const [centreX, centreY] = [view.size.width / 2, view.size.height / 2];
  return sample({ centreX, centreY, width: width * scale, height: height * scale, angle }, blankImage(pass));
}

/** `parts` are indices into the plan's, in rising order. The frame has been read by the first `yield`. */
export function* scanInHeap(
  heap: Heap,
  frame: Frame,
  plan: DetectionPlan,
  parts = [...plan.parts.keys()],
): Steps<Scanned> {
  const found: LevelHits[] = [];
  if (parts.length === 0) return { found };
  // Binding comes first, since what lies below a resident in the heap cannot be freed.
  const scans = plan.passes.map((passPlan) => passPlan.parts.length > 0 && passPlan.bind(heap));
  let working: HeapImage = yield* resizedInSteps(heap, yield* loadGrayInSteps(heap, frame), plan.view.size);
  const image = needsPixels(plan) ? heap.copyOutImage(working) : undefined;
  if (image && plan.defaults.contrast) {
    stretchContrast(image);
    working = heap.copyInImage(image);
  }

  const passMark = heap.mark();
  let room = MAX_HITS;
  for (const [pass, passPlan] of plan.passes.entries()) {
    const own = parts.map((part) => plan.parts[part]).filter((part) => part.pass === pass);
    const scan = scans[pass];
    if (!scan || own.length === 0) continue;
    heap.rewind(passMark);
    const source = image && pass > 0 ? heap.copyInImage(cutOut(samplerOf(image), plan, passPlan)) : working;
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
  return { found, image };
}

export async function scanOnGpu(batch: Batch, frame: Frame, plan: DetectionPlan): Promise<Scanned> {
  if (plan.parts.length === 0) return { found: [] };
  const working = await drawResized(batch, await loadSurface(batch, frame), plan.view.size);
  const [image] = needsPixels(plan) ? await readImages(batch, [working]) : [];
  const { contrast } = plan.defaults;
  if (contrast) stretchContrast(image);

  // The passes start together, so that they wait for their readbacks together.
  const scans = plan.passes.map(async (passPlan, pass) => {
    if (passPlan.parts.length === 0 || !passPlan.draw) return [];
    const changed = pass > 0 ? cutOut(samplerOf(image), plan, passPlan) : contrast && image;
    const source = changed ? await loadSurface(batch, frameOfGray(changed)) : working;
    return (await passPlan.draw(batch, source)).map((hits, level) => ({ pass, level, hits }));
  });
  // None may still be drawing when a failure of another ends the batch.
  await Promise.allSettled(scans);
  return { found: (await Promise.all(scans)).flat(), image };
}
