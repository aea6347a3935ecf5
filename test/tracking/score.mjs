import { mappedCorners } from '../geometry/reference/projective.mjs';

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Sums up a run through `handHeld`. Each record is `{ truth, sighting }`. Lengths are in pixels. */
export function scoreRun(records, target) {
  const errorOf = ({ truth, sighting: { corners } }) =>
    mean(mappedCorners(truth, target).map(([x, y], i) => Math.hypot(x - corners.x[i], y - corners.y[i])));
  const visible = records.filter(({ truth }) => truth);
  const found = visible.filter(({ sighting }) => sighting);
  const [start, end] = [records.slice(0, 20), records.slice(-20)].map((still) =>
    still.filter(({ sighting }) => sighting),
  );
  // The root mean square of a corner's move from one frame to the next.
  const moves = [start, end].flatMap((still) =>
    still.slice(1).flatMap(({ sighting: { corners } }, i) => {
      const before = still[i].sighting.corners;
      return [0, 1, 2, 3].map((k) => (corners.x[k] - before.x[k]) ** 2 + (corners.y[k] - before.y[k]) ** 2);
    }),
  );
  const returned = records.findLastIndex(({ truth }) => !truth) + 1;
  return {
    foundShare: found.length / visible.length,
    meanError: mean(found.map(errorOf)),
    startError: mean(start.map(errorOf)),
    endError: mean(end.map(errorOf)),
    jitter: Math.sqrt(mean(moves)),
    framesMissedOnReturn: records.slice(returned).findIndex(({ sighting }) => sighting),
    falseSightings: records.filter(({ truth, sighting }) => sighting && !truth).length,
  };
}
