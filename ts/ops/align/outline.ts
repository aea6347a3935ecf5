// A form that is nearly all grid or bubbles has few features of its own, and fits itself upside down or a row off.
// The outline of the sheet places it.
import type { Heap } from '../../backends/wasm/heap';
import { compose, cornersOf, invert, project } from '../../base/matrix';
import type { Steps } from '../../base/tasks';
import { squareTo } from '../geometry/four-points';
import { copyInAreaNetwork, locatePage } from '../page';
import type { Pictures } from './picture';
import type { Matching, Seed } from './seeds';
import { TUNING } from './tuning';

/** Takes the template for the whole of the sheet that the scene shows, each way up. Its corners are the matches. */
export function* matchOutline(
  heap: Heap,
  { template, scene }: Pictures,
): Steps<{ seed: Seed; matching: Matching }[]> {
  const [[own], [shown]] = [template.pyramid, scene.pyramid];
  const points = cornersOf(own.image).map((corner) => project(own.toSource, ...corner));
  const page = yield* locatePage(heap, copyInAreaNetwork(heap), shown.image);
  const outline = page?.corners.map((corner) => project(shown.toSource, ...corner)) ?? [];
  return outline.map((_, turns) => {
    const corners = [...outline.slice(turns), ...outline.slice(0, turns)];
    const diagonal = Math.hypot(corners[0][0] - corners[2][0], corners[0][1] - corners[2][1]);
    const matches = points.map((from, i) => ({ from, to: corners[i] }));
    return {
      seed: { matrix: compose(squareTo(corners), invert(squareTo(points))), points },
      matching: { matches, clusters: [], threshold: TUNING.maxDrift * diagonal },
    };
  });
}
