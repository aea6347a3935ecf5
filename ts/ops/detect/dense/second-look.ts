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
import { edgeThrough, overlapOf, smallnessPenalty, type Candidate, type Pose } from '../poses';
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

/** For the best of the objects that are not sure. */
function planLooks(
  { detector, defaults: { secondLook }, levels, read }: DensePlan,
  objects: Candidate[],
): Look[] {
  if (!secondLook || objects.length === 0) return [];
  const leastWidth = LEAST_SHARE * detector.leastSize * levels[0].x.scale;
  return objects
    .filter(({ score }) => score < secondLook.under)
    .sort((a, b) => b.score - a.score)
    .filter(({ width }, rank) => width >= leastWidth || rank < FREE_LOOKS)
    .slice(0, FREE_LOOKS + (levels[0].width * levels[0].height) / PIXELS_A_LOOK)
    .map((object) => {
      const span = (CONTEXT * object.width) / read.x.scale;
      const pose = {
        centreX: edgeThrough(back(read.x), object.centreX),
        centreY: edgeThrough(back(read.y), object.centreY),
        width: -span,
        height: span,
        angle: Math.round(object.angle),
      };
      return { object, pose, side: Math.round(CONTEXT * secondLook.size) };
    });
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

/** Changes the scores of the doubtful objects. */
export function* lookAgain(
  heap: Heap,
  network: BoundNetwork,
  planes: HeapImage[],
  plan: DensePlan,
  objects: Candidate[],
): Steps<void> {
  const looks = planLooks(plan, objects);
  if (looks.length === 0) return;
  const samplers = planes.map((plane) => heapLatticeSampler(heap, plane));
  const patches = planes.map(() => heap.newImage(square(looks[0].side)));
  for (const look of looks) {
    patches.forEach((patch, i) => samplers[i](latticeOf(look.pose, patch), patch));
    rescore(plan, look, yield* evaluate(heap, network, patches));
    yield;
  }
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
  const looks = planLooks(plan, objects);
  if (looks.length === 0) return;
  const planes = await readImages(batch, surfaces);
  const drawn = looks.map(async (look) => {
    const patches = await runInSlices(patchesOf(planes, look), batch.checkWanted);
    const loaded = await together(patches.map((patch) => loadSurface(batch, frameOfGray(patch))));
    rescore(plan, look, await drawNetwork(batch, plan.detector.network, loaded));
  });
  await together(drawn);
}
