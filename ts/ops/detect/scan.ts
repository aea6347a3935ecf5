// The middle step of a detection: slides the window over some or all parts of a plan.
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import type { Batch } from '../../backends/webgl/batch';
import type { GrayImage } from '../../base/pixels';
import { runInSlices, type Steps } from '../../base/tasks';
import { frameOfGray, type Frame } from '../../input/frame';
import { loadGrayInSteps, resizedInSteps } from '../image/wasm';
import { drawResized, loadSurface, readImages } from '../image/webgl/images';
import { stretchContrast } from './contrast';
import { MAX_HITS, type Hits } from '../image/windows';
import type { Pass } from './passes';
import type { DetectionPlan } from './plan';
import { moveCentre } from './poses';
import { blankImage, samplerOf } from './sampler';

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

const SAMPLES_A_STEP = 2 ** 19;

/** The image of a turned or padded pass, drawn in bands. */
function* cutOut(working: GrayImage, pass: Pass): Steps<GrayImage> {
  const { width, height, scale, angle } = pass;
  const whole = { ...pass, centreX: working.width / 2, centreY: working.height / 2 };
  const image = blankImage(pass);
  for (let top = 0, rows; top < height; top += rows) {
    rows = Math.min(height - top, Math.ceil(SAMPLES_A_STEP / width));
    const centre = moveCentre(whole, 0, scale * (top + (rows - height) / 2));
    const band = { data: image.data.subarray(top * width), width, height: rows };
    samplerOf(working)({ ...centre, width: width * scale, height: rows * scale, angle }, band);
    yield;
  }
  return image;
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
  if (image && plan.defaults.contrast && (yield* stretchContrast(image))) working = heap.copyInImage(image);

  const passMark = heap.mark();
  let room = MAX_HITS;
  for (const [pass, passPlan] of plan.passes.entries()) {
    const own = parts.map((part) => plan.parts[part]).filter((part) => part.pass === pass);
    const scan = scans[pass];
    if (!scan || own.length === 0) continue;
    heap.rewind(passMark);
    const source = image && pass > 0 ? heap.copyInImage(yield* cutOut(image, passPlan)) : working;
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
  const isStretched =
    plan.defaults.contrast && (await runInSlices(stretchContrast(image), batch.checkWanted));

  // The passes start together, so that they wait for their readbacks together.
  const scans = plan.passes.map(async (passPlan, pass) => {
    if (passPlan.parts.length === 0 || !passPlan.draw) return [];
    const changed =
      pass > 0 ? await runInSlices(cutOut(image, passPlan), batch.checkWanted) : isStretched && image;
    const source = changed ? await loadSurface(batch, frameOfGray(changed)) : working;
    return (await passPlan.draw(batch, source)).map((hits, level) => ({ pass, level, hits }));
  });
  // None may still be drawing when a failure of another ends the batch.
  await Promise.allSettled(scans);
  return { found: (await Promise.all(scans)).flat(), image };
}
