// Filling in a form only adds ink. So a patch that does not match is no objection if all of its print is there
// under the writing, but print that is missing means another form, or the right one a row off.
import type { Heap } from '../../../backends/wasm/heap';
import { compose, invert, project, scaling, type Matrix } from '../../../base/matrix';
import type { Steps } from '../../../base/tasks';
import { PATCH_SIDE } from '../../flow/wasm';
import type { Layer } from '../../image/levels';
import { dot } from '../../geometry/least-squares';
import type { Growth } from '../grow';
import { moveTogether, SHARP_CORRELATION, squaredGap, TRUSTED_CORRELATION, type Patch } from '../patches';
import { greyAt } from '../greys';

// How many trusted patches show how dark the print comes out.
const CALIBRATION_PATCHES = 40;
// A patch whose darkest pixel takes less of the paper's light than this shows only dirt or a tint.
const FAINTEST_PRINT = 0.2;
// A patch lacks print when this share of it is gone.
const MAX_LOST = 0.15;
// The share of the patches that may lack print: in all, and further than a patch from any trusted one.
const MAX_LACKING = 0.2;
const MAX_LACKING_APART = 0.02;
// The share of the agreeing patches whose shift may differ from their neighbour's, and that share where most are blurred.
const MAX_SLIPPING = 0.23;
const MAX_SLIPPING_BLURRED = 0.4;

export interface PrintCheck {
  isComplete: boolean;
  /** How many patches lack print, away from any that are trusted. */
  gaps: number;
}

/** `agreeing` are those of the `patches` that were found where the matrix puts them. */
export function* checkPrint(
  heap: Heap,
  { layers, matrix }: Growth,
  patches: Patch[],
  agreeing: Patch[],
): Steps<PrintCheck> {
  // Small print blurs until one line of text covers any other, but the two then fit best at shifts that vary.
  const soft = agreeing.filter(({ correlation }) => correlation < SHARP_CORRELATION);
  const slipping = soft.filter((patch) => !moveTogether(patch, nearestTo(patch, agreeing)));
  const borne = soft.length > agreeing.length / 2 ? MAX_SLIPPING_BLURRED : MAX_SLIPPING;
  if (slipping.length > borne * agreeing.length) return { isComplete: false, gaps: 0 };
  yield;

  const { drawn, seen } = layers;
  const back = compose(invert(drawn.toSource), invert(matrix), seen.toSource);
  const read = (layer: Layer, map: Matrix, { corner }: Patch): number[] => {
    const greys: number[] = [];
    for (let y = corner[1]; y < corner[1] + PATCH_SIDE; y++) {
      for (let x = corner[0]; x < corner[0] + PATCH_SIDE; x++) {
        const point = project(map, x, y);
        greys.push(greyAt(heap, layer, point[0], point[1]));
      }
    }
    return greys;
  };
  const printedAt = (patch: Patch): number[] => darkness(read(drawn, back, patch));
  const seenAt = (patch: Patch, { shift } = patch): number[] => read(seen, scaling(1, 1, ...shift), patch);

  // In a blurred photo no patch correlates that well, and the best quarter stand in.
  agreeing.sort((a, b) => b.correlation - a.correlation);
  const trusted = agreeing.filter(
    ({ correlation }, i) => correlation > TRUSTED_CORRELATION || i < agreeing.length / 4,
  );
  const step = Math.ceil(trusted.length / CALIBRATION_PATCHES);
  const gains = trusted
    .filter((_, i) => i % step === 0)
    .map((patch) => {
      const [printed, found] = [printedAt(patch), darkness(seenAt(patch))];
      return dot(printed, found) / dot(printed, printed);
    })
    .sort((a, b) => a - b);
  const gain = gains[gains.length >> 1];

  let [lacking, apart] = [0, 0];
  for (const patch of patches) {
    if (trusted.includes(patch)) continue;
    yield;
    // The nearest trusted patch tells how the paper bends here, and how light it is under a blot or a thumb.
    const nearest = nearestTo(patch, trusted);
    const printed = printedAt(patch);
    const found = darkness(seenAt(patch, nearest), Math.max(...seenAt(nearest)));
    // A pixel starts to count as lost when it is under half as dark as expected.
    const lost = printed.map((value, i) => Math.max(0, value - (2 * found[i]) / gain));
    if (Math.max(...printed) < FAINTEST_PRINT || dot(printed, lost) < MAX_LOST * dot(printed, printed))
      continue;
    lacking++;
    if (squaredGap(patch, nearest) > PATCH_SIDE ** 2) apart++;
    if (lacking > MAX_LACKING * patches.length || apart > MAX_LACKING_APART * patches.length) {
      return { isComplete: false, gaps: apart };
    }
  }
  return { isComplete: true, gaps: apart };
}

/** Other than itself. */
function nearestTo(patch: Patch, patches: Patch[]): Patch {
  let [nearest, least] = [patch, Infinity];
  for (const other of patches) {
    const gap = squaredGap(patch, other);
    if (other === patch || gap >= least) continue;
    nearest = other;
    least = gap;
  }
  return nearest;
}

/** The share of the paper's light that each pixel takes. A shadow does not change it. */
function darkness(greys: number[], leastPaper = 1): number[] {
  const paper = Math.max(leastPaper, ...greys);
  return greys.map((grey) => 1 - grey / paper);
}
