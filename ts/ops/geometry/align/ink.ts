// Filling in a form only adds ink. So a patch that does not match is no objection if all of its print is there
// under the writing, but print that is missing means another form, or the right one a row off.
import type { Heap } from '../../../backends/wasm/heap';
import { compose, invert, project, type Point } from '../../../base/matrix';
import type { Steps } from '../../../base/tasks';
import { PATCH_SIDE } from '../../flow/wasm';
import type { Growth } from './grow';
import { TRUSTED_CORRELATION, type Patch } from './patches';
import { greyAt } from './picture';

// How many trusted patches show how dark the print comes out.
const CALIBRATION_PATCHES = 40;
// A patch whose darkest pixel takes less of the paper's light than this shows only dirt or a tint.
const FAINTEST_PRINT = 0.2;
// A patch lacks print when this share of it is gone.
const MAX_LOST = 0.15;
// The share of the patches that may lack print: in all, and further than a patch from any trusted one.
const MAX_LACKING = 0.2;
const MAX_LACKING_APART = 0.02;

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
  const { drawn, seen } = layers;
  const back = compose(invert(drawn.toSource), invert(matrix), seen.toSource);
  const read = ({ corner }: Patch, shift: Point): [printed: number[], found: number[]] => {
    const [printed, found]: number[][] = [[], []];
    for (let y = corner[1]; y < corner[1] + PATCH_SIDE; y++) {
      for (let x = corner[0]; x < corner[0] + PATCH_SIDE; x++) {
        const [u, v] = project(back, x, y);
        printed.push(greyAt(heap, drawn, u, v));
        found.push(greyAt(heap, seen, x + shift[0], y + shift[1]));
      }
    }
    return [printed, found];
  };

  // In a blurred photo no patch correlates that well, and the best quarter stand in.
  agreeing.sort((a, b) => b.correlation - a.correlation);
  const trusted = agreeing.filter(
    ({ correlation }, i) => correlation > TRUSTED_CORRELATION || i < agreeing.length / 4,
  );
  const step = Math.ceil(trusted.length / CALIBRATION_PATCHES);
  const gains = trusted
    .filter((_, i) => i % step === 0)
    .map((patch) => {
      const [printed, found] = read(patch, patch.shift).map((greys) => darkness(greys));
      return dot(printed, found) / dot(printed, printed);
    })
    .sort((a, b) => a - b);
  const gain = gains[gains.length >> 1];

  let [lacking, apart] = [0, 0];
  for (const patch of patches) {
    if (trusted.includes(patch)) continue;
    yield;
    const gapTo = ({ corner }: Patch): number =>
      (corner[0] - patch.corner[0]) ** 2 + (corner[1] - patch.corner[1]) ** 2;
    // The nearest trusted patch tells how the paper bends here, and how light it is under a blot or a thumb.
    const nearest = trusted.reduce((a, b) => (gapTo(a) < gapTo(b) ? a : b));
    const greys = read(patch, nearest.shift);
    const printed = darkness(greys[0]);
    const found = darkness(greys[1], Math.max(...read(nearest, nearest.shift)[1]));
    // A pixel starts to count as lost when it is under half as dark as expected.
    const lost = printed.map((value, i) => Math.max(0, value - (2 * found[i]) / gain));
    if (Math.max(...printed) < FAINTEST_PRINT || dot(printed, lost) < MAX_LOST * dot(printed, printed))
      continue;
    lacking++;
    if (gapTo(nearest) > PATCH_SIDE ** 2) apart++;
    if (lacking > MAX_LACKING * patches.length || apart > MAX_LACKING_APART * patches.length) {
      return { isComplete: false, gaps: apart };
    }
  }
  return { isComplete: true, gaps: apart };
}

/** The share of the paper's light that each pixel takes. A shadow does not change it. */
function darkness(greys: number[], leastPaper = 1): number[] {
  const paper = Math.max(leastPaper, ...greys);
  return greys.map((grey) => 1 - grey / paper);
}

function dot(a: number[], b: number[]): number {
  return a.reduce((sum, value, i) => sum + value * b[i], 0);
}
