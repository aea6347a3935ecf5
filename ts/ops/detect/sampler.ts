// Cuts scaled and turned patches out of a grey image, by bilinear sampling of a mipmap. The arithmetic is exact,
// so a patch is the same in every engine, in the heap and in script.
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import { atFirstUse } from '../../base/first-use';
import type { GrayImage } from '../../base/pixels';
import { sameSize, type Size } from '../../base/rectangles';
import { LATTICE_UNIT, type Lattice, type LatticeSampler } from '../image/patches/lattice';
import { blankImage, scriptLatticeSampler } from '../image/patches/script';
import { rotation, type Pose } from './poses';

export { blankImage };

/** Fills `patch` with what lies in `pose`, stood upright. Beyond the image, its edge is repeated. */
export type Sampler = (pose: Pose, patch: GrayImage) => GrayImage;

/** Bilinear sampling skips pixels when its samples lie further apart than about this. */
const WIDEST_STEP = 1.5;

/** Where the samples of a patch of this size lie. A negative width mirrors it. */
export function latticeOf(pose: Pose, { width, height }: Size): Lattice {
  const [stepX, stepY] = [pose.width / width, pose.height / height];
  let level = 0;
  while (Math.abs(stepX) > WIDEST_STEP * (1 << level)) level++;
  const fixed = (length: number): number => Math.round((length * LATTICE_UNIT) / (1 << level)) | 0;
  const [cos, sin] = rotation(pose.angle);
  const [acrossX, acrossY] = [fixed(stepX * cos), fixed(stepX * sin)];
  const [downX, downY] = [fixed(-stepY * sin), fixed(stepY * cos)];
  const startX = fixed(pose.centreX) - ((LATTICE_UNIT + acrossX * (width - 1) + downX * (height - 1)) >> 1);
  const startY = fixed(pose.centreY) - ((LATTICE_UNIT + acrossY * (width - 1) + downY * (height - 1)) >> 1);
  return { level, startX, startY, acrossX, acrossY, downX, downY };
}

/** In script. The image must not change after its first use. */
export const samplerOf = /* @__PURE__ */ atFirstUse((image: GrayImage): Sampler => {
  const sampleLattice = scriptLatticeSampler(image);
  return (pose, patch) => {
    sampleLattice(latticeOf(pose, patch), patch);
    return patch;
  };
});

/** Only the patches are copied out of the heap. It keeps an image there for each size, and is valid until a rewind. */
export function heapSamplerOf(heap: Heap, sampleLattice: LatticeSampler<HeapImage>): Sampler {
  const targets: HeapImage[] = [];
  return (pose, patch) => {
    let target = targets.find((each) => sameSize(each, patch));
    if (!target) targets.push((target = heap.newImage(patch)));
    sampleLattice(latticeOf(pose, patch), target);
    patch.data.set(heap.bytes.subarray(target.data, target.data + patch.width * patch.height));
    return patch;
  };
}
