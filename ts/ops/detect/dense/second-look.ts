// A doubtful object is cut out, mirrored, stood upright and shown to the network again at the size that suits it best.
// An accident of the first view seldom survives that, and an object mostly gains.
import type { Heap, HeapImage } from '../../../backends/wasm/heap';
import type { Batch } from '../../../backends/webgl/batch';
import type { Surface } from '../../../backends/webgl/surface';
import { square } from '../../../base/rectangles';
import { runInSlices, together, type Steps } from '../../../base/tasks';
import type { GrayImage } from '../../../base/pixels';
import { frameOfGray } from '../../../input/frame';
import { heapLatticeSampler } from '../../image/patches/wasm';
import { loadSurface, readImages } from '../../image/webgl/images';
import { drawNetwork, evaluate, type BoundNetwork, type Tensor } from '../../network';
import { edgeThrough, overlapOf, smallnessPenalty, type Candidate, type Examine, type Pose } from '../poses';
import { blankImage, latticeOf, samplerOf } from '../sampler';
import { candidatesOf, cellsIn } from './cells';
import { back, UNMOVED, type DensePlan } from './plan';

/** The side of a patch, in sides of its object. */
const CONTEXT = 1.6;
/** So many of the best doubtful objects get a look whatever their size. The rest need this share of `leastSize`. */
const [FREE_LOOKS, LEAST_SHARE] = [2, 0.7];
/** At most one more gets it for so many pixels of the first level. That bounds a crowd's time at five times a scan's. */
const PIXELS_A_LOOK = 2 ** 12;
/** A cell sees the same object if its box overlaps that one's by this share of their union. */
const SAME_OBJECT = 0.4;

interface Look {
  object: Candidate;
  /** Of the patch, in the view as it was read. */
  pose: Pose;
  side: number;
}

/** The best of the objects that are not sure. */
function doubtfulOf(
  { detector, defaults: { secondLook }, levels }: DensePlan,
  objects: Candidate[],
): Candidate[] {
  if (!secondLook || objects.length === 0) return [];
  const leastWidth = LEAST_SHARE * detector.leastSize * levels[0].x.scale;
  return objects
    .filter(({ score }) => score < secondLook.under)
    .sort((a, b) => b.score - a.score)
    .filter(({ width }, rank) => width >= leastWidth || rank < FREE_LOOKS)
    .slice(0, FREE_LOOKS + (levels[0].width * levels[0].height) / PIXELS_A_LOOK);
}

function lookAt({ defaults, read }: DensePlan, object: Candidate): Look {
  const span = (CONTEXT * object.width) / read.x.scale;
  const pose = {
    centreX: edgeThrough(back(read.x), object.centreX),
    centreY: edgeThrough(back(read.y), object.centreY),
    width: -span,
    height: span,
    angle: Math.round(object.angle),
  };
  return { object, pose, side: Math.round(CONTEXT * (defaults.secondLook?.size ?? 0)) };
}

/** Gives the object the mean of its two scores. The second counts for no less than `-under`. */
function rescore({ detector, defaults, view }: DensePlan, { object, side }: Look, outputs: Tensor[]): void {
  const least = -(defaults.secondLook?.under ?? 0);
  const size = side / CONTEXT;
  const expected = { centreX: side / 2, centreY: side / 2, ...square(size), angle: 0 };
  const cells = cellsIn(detector, outputs, { leastScore: least, leastSize: size / 2, mostSize: 2 * size });
  const second = candidatesOf(detector, cells, { x: UNMOVED, y: UNMOVED })
    .filter((cell) => overlapOf(cell, expected) > SAME_OBJECT)
    .reduce((best, { score }) => Math.max(best, score), least);
  object.score = (object.score + second - smallnessPenalty(object, view.size, defaults.doubt)) / 2;
}

/** It has one round, which all pass with a new score. */
export function secondLookOf(
  heap: Heap,
  network: BoundNetwork,
  planes: HeapImage[],
  plan: DensePlan,
): Examine {
  let samplers: ReturnType<typeof heapLatticeSampler>[];
  let patches: HeapImage[];
  return function* (_, objects) {
    const looks = objects.map((object) => lookAt(plan, { ...object }));
    for (const look of looks) {
      samplers ??= planes.map((plane) => heapLatticeSampler(heap, plane));
      patches ??= planes.map(() => heap.newImage(square(look.side)));
      patches.forEach((patch, i) => samplers[i](latticeOf(look.pose, patch), patch));
      rescore(plan, look, yield* evaluate(heap, network, patches));
      yield;
    }
    return looks.map(({ object }) => object);
  };
}

/** Changes the scores of the doubtful objects, and returns all. */
export function* lookAgain(plan: DensePlan, objects: Candidate[], examine?: Examine): Steps<Candidate[]> {
  const doubtful = doubtfulOf(plan, objects);
  if (examine) (yield* examine(0, doubtful)).forEach(({ score }, i) => (doubtful[i].score = score));
  return objects;
}

function* patchesOf(planes: GrayImage[], { pose, side }: Look): Steps<GrayImage[]> {
  const patches: GrayImage[] = [];
  for (const plane of planes) {
    patches.push(samplerOf(plane)(pose, blankImage(square(side))));
    yield;
  }
  return patches;
}

/** The same on the GPU. The patches are cut in script. */
export async function lookAgainOnGpu(
  batch: Batch,
  surfaces: Surface[],
  plan: DensePlan,
  objects: Candidate[],
): Promise<void> {
  const looks = doubtfulOf(plan, objects).map((object) => lookAt(plan, object));
  if (looks.length === 0) return;
  const planes = await readImages(batch, surfaces);
  const drawn = looks.map(async (look) => {
    const patches = await runInSlices(patchesOf(planes, look), batch.checkWanted);
    const loaded = await together(patches.map((patch) => loadSurface(batch, frameOfGray(patch))));
    rescore(plan, look, await drawNetwork(batch, plan.detector.network, loaded));
  });
  await together(drawn);
}
