import type { Keypoints } from '../api/images';
import { copyPixels } from '../core/frame';
import type { Corners } from '../core/image-kernels';
import type { Job } from '../core/job';
import { displayedPixel, type Pixels } from '../core/pixels';
import { pyramidSteps } from '../core/pyramid-steps';
import { anything, cap, flag, integer, optional } from '../core/rules';
import { mapToSource, type View } from '../core/view';
import { MASK, optionsOf, requireSameSize, sourceAndMask, viewRules } from './options';

const RING_DIAMETER = 7;

const checkOptions = optionsOf({
  threshold: optional(integer(0, 255), 10),
  suppress: optional(flag, true),
  levels: optional(integer(1, 64), 1),
  maxCorners: cap,
  mask: anything,
  ...viewRules,
});

export function fast(source: unknown, given?: unknown): Job<Keypoints> {
  const options = checkOptions(given);
  const { threshold, suppress, levels, maxCorners } = options;
  return {
    operation: 'fast',
    runsOn: 'cpu-or-gpu',
    stages: levels > 1 ? ['halve', 'fast'] : ['fast'],
    workload: `${levels} ${suppress} ${threshold >> 3}`,
    sources: sourceAndMask(source, options),
    signal: options.signal,
    async run(backend, [frame, maskFrame]) {
      if (maskFrame) requireSameSize(maskFrame, MASK, frame, 'source');
      const mask = maskFrame && copyPixels(maskFrame);
      const { view } = frame;
      const steps = pyramidSteps(view.size, levels).filter(
        ({ width, height }) => Math.min(width, height) >= RING_DIAMETER,
      );
      let keypoints = inSourceCoordinates(await backend.fast(frame, { steps, threshold, suppress }), view);
      if (mask) keypoints = filter(keypoints, isUnmasked(keypoints, mask, view));
      return keypoints.count > maxCorners
        ? filter(keypoints, isAmongStrongest(keypoints, maxCorners))
        : keypoints;
    },
  };
}

function allocate(count: number): Keypoints {
  const [x, y, score] = [new Float32Array(count), new Float32Array(count), new Float32Array(count)];
  return { count, x, y, score, level: new Uint8Array(count) };
}

function inSourceCoordinates(levels: Corners[], view: View): Keypoints {
  const keypoints = allocate(levels.reduce((count, corners) => count + corners.length / 4, 0));
  const { x, y, score } = keypoints;
  const map = mapToSource(view);
  let next = 0;
  levels.forEach((corners, level) => {
    const [scaleX, scaleY] = [map.x.scale * 2 ** level, map.y.scale * 2 ** level];
    const [offsetX, offsetY] = [map.x.offset, map.y.offset];
    const first = next;
    const count = corners.length / 4;
    for (let i = 0; i < count; i++) {
      x[first + i] = corners[4 * i] * scaleX + offsetX;
      y[first + i] = corners[4 * i + 1] * scaleY + offsetY;
      score[first + i] = corners[4 * i + 2];
    }
    next += count;
    keypoints.level.fill(level, first, next);
  });
  return keypoints;
}

/** Calls `keeps` once for each keypoint, in order. */
function filter(keypoints: Keypoints, keeps: (index: number) => boolean): Keypoints {
  const indices = new Uint32Array(keypoints.count);
  let count = 0;
  for (let i = 0; i < keypoints.count; i++) if (keeps(i)) indices[count++] = i;

  const kept = allocate(count);
  for (let i = 0; i < count; i++) {
    const from = indices[i];
    kept.x[i] = keypoints.x[from];
    kept.y[i] = keypoints.y[from];
    kept.score[i] = keypoints.score[from];
    kept.level[i] = keypoints.level[from];
  }
  return kept;
}

/** The mask is read at full size, at the source pixel nearest to each corner. */
function isUnmasked({ x, y }: Keypoints, mask: Pixels, { region }: View): (index: number) => boolean {
  return (i) => {
    const offset =
      (Math.round(y[i]) - region.y) * mask.stride + (Math.round(x[i]) - region.x) * mask.channels;
    return (displayedPixel(mask, offset) & 0xffffff) !== 0;
  };
}

/** Scores are bytes, so a histogram finds the cut. Of those that tie with it, the earliest stay. */
function isAmongStrongest({ score }: Keypoints, count: number): (index: number) => boolean {
  const histogram = new Uint32Array(256);
  for (const value of score) histogram[value]++;
  let cut = 255;
  let ties = count;
  while (histogram[cut] < ties) ties -= histogram[cut--];
  return (i) => score[i] > cut || (score[i] === cut && ties-- > 0);
}
