// Filling in a form only adds ink. So a patch that does not match is no objection if all of its print is there
// under the writing, but print that is missing means another form, or the right one a row off.
import type { Heap } from '../../../backends/wasm/heap';
import { compose, invert, scaling } from '../../../base/matrix';
import type { Steps } from '../../../base/tasks';
import { PATCH_SIDE } from '../../registration/wasm';
import { sampleGrid, type Samples } from '../../image/wasm/samples';
import type { Patch } from '../../registration/patches';
import type { Growth } from '../grow';
import { moveTogether, SHARP_CORRELATION, squaredGap, TRUSTED_CORRELATION } from '../patches';
import { compareInk, type InkComparison } from '../wasm';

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
  { levels, matrix }: Growth,
  patches: Patch[],
  agreeing: Patch[],
): Steps<PrintCheck> {
  // Small print blurs until one line of text covers any other, but the two then fit best at shifts that vary.
  const soft = agreeing.filter(({ correlation }) => correlation < SHARP_CORRELATION);
  const slipping = soft.filter((patch) => !moveTogether(patch, nearestTo(patch, agreeing)));
  const borne = soft.length > agreeing.length / 2 ? MAX_SLIPPING_BLURRED : MAX_SLIPPING;
  if (slipping.length > borne * agreeing.length) return { isComplete: false, gaps: 0 };
  yield;

  const { templateLevel, imageLevel } = levels;
  const back = compose(invert(templateLevel.toSource), invert(matrix), imageLevel.toSource);
  const size = { width: PATCH_SIDE, height: PATCH_SIDE };
  const imageAt = ({ corner }: Patch, { shift }: Patch): Samples =>
    sampleGrid(heap, imageLevel.image, scaling(1, 1, corner[0] + shift[0], corner[1] + shift[1]), size);
  // The `guide` tells how the paper bends here, and how light it is under a blot or a thumb.
  const compare = (patch: Patch, guide: Patch, expectedGain: number): InkComparison =>
    heap.scope(() => {
      const printed = sampleGrid(
        heap,
        templateLevel.image,
        compose(back, scaling(1, 1, ...patch.corner)),
        size,
      );
      return compareInk(heap, printed, imageAt(patch, guide), imageAt(guide, guide), expectedGain);
    });

  // In a blurred photo no patch correlates that well, and the best quarter stand in.
  agreeing.sort((a, b) => b.correlation - a.correlation);
  const trusted = agreeing.filter(
    ({ correlation }, i) => correlation > TRUSTED_CORRELATION || i < agreeing.length / 4,
  );
  const step = Math.ceil(trusted.length / CALIBRATION_PATCHES);
  const gains = trusted
    .filter((_, i) => i % step === 0)
    .map((patch) => compare(patch, patch, 1).gain)
    .sort((a, b) => a - b);
  const gain = gains[gains.length >> 1];

  let [lacking, apart] = [0, 0];
  for (const patch of patches) {
    if (trusted.includes(patch)) continue;
    yield;
    const nearest = nearestTo(patch, trusted);
    const { darkest, lost } = compare(patch, nearest, gain);
    if (darkest < FAINTEST_PRINT || lost < MAX_LOST) continue;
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
