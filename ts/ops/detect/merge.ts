// The last step of a detection: from accepted windows to boxes in the source.
import { VisionError } from '../../base/errors';
import { clip, roundHalfEven } from '../../base/rectangles';
import { mapToSource, type View } from '../../input/view';
import { groupBoxes, type Box } from './group-boxes';
import { MAX_HITS, type ScaleRange } from './levels';
import type { DetectionPlan } from './plan';
import type { LevelHits } from './scan';
import type { Detection } from './types';

/** `found` may come from any number of scans, in any order. */
export function mergeHits({ levels, view, search, rules }: DetectionPlan, found: LevelHits[]): Detection[] {
  const { precision } = rules;
  if (found.reduce((count, { hits: { length } }) => count + length / 3, 0) > MAX_HITS) {
    throw new VisionError(
      'too-large',
      `model accepts more than ${MAX_HITS} windows of this source: pass maxSide, minSize or a stricter model.`,
    );
  }
  const windows: Box[] = [];
  for (const { level, hits } of found) {
    const { scale, box } = levels[level];
    for (let i = 0; i < hits.length; i += 3) {
      const x = roundHalfEven(precision(hits[i] * scale));
      const y = roundHalfEven(precision(hits[i + 1] * scale));
      windows.push({ x, y, width: box.width, height: box.height, score: hits[i + 2], neighbors: 1 });
    }
  }
  return groupBoxes(windows, search.minNeighbors, precision)
    .map(inSource(view, search))
    .filter(({ width, height }) => width > 0 && height > 0)
    .sort((a, b) => b.score - a.score || a.y - b.y || a.x - b.x || a.width - b.width || a.height - b.height);
}

function inSource(view: View, { minSize, maxSize }: ScaleRange): (box: Box) => Detection {
  const { region } = view;
  const { x: across, y: down } = mapToSource(view);
  return ({ x, y, width, height, score, neighbors }) => {
    // A box's edge lies half a pixel before the centre of its first pixel, in either image.
    const box = clip(
      {
        x: Math.round((x - 0.5) * across.scale + across.offset + 0.5) - region.x,
        y: Math.round((y - 0.5) * down.scale + down.offset + 0.5) - region.y,
        width: Math.min(Math.max(Math.round(width * across.scale), minSize.width), maxSize.width),
        height: Math.min(Math.max(Math.round(height * down.scale), minSize.height), maxSize.height),
      },
      region,
    );
    return {
      x: box.x + region.x,
      y: box.y + region.y,
      width: box.width,
      height: box.height,
      score,
      neighbors,
    };
  };
}
