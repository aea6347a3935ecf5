// Which tracks a caller is shown, and how.
import { clamp } from '../../base/numbers';
import { containmentOf, overlapOf, type Landmarks } from '../detect';
import { shareInside, type Forecast } from './scene';
import { isOverdue, type Track } from './track';
import { TUNING } from './tuning';
import type { TrackedObject } from './types';

/** A box that is only predicted is shown briefly, if the picture still looks like the object or another hides it. */
function isShown(track: Track, { tracks, view }: Forecast): boolean {
  if (track.isSeen) return true;
  if (isOverdue(track, TUNING.coasting) || shareInside(track, view.region) < TUNING.leastInsideUnseen)
    return false;
  const others = tracks.filter(({ isSeen }) => isSeen).map(({ motion }) => motion);
  return (
    others.every((other) => overlapOf(other, track.motion) <= TUNING.sameObject) &&
    (track.match > TUNING.fairMatch ||
      others.some((other) => containmentOf(other, track.motion) > TUNING.hiddenShare))
  );
}

/** The start and the length of a box along one axis, in whole pixels and clipped. */
function spanOf(centre: number, length: number, start: number, room: number): number[] {
  const [from, to] = [centre - length / 2, centre + length / 2].map((edge) =>
    clamp(Math.round(edge), start, start + room),
  );
  return [from, to - from];
}

/** Those of the last detection, which have moved and grown with the box since. */
function landmarksOf({ shown, shownThen }: Track, { count, x, y }: Landmarks): Landmarks {
  return {
    count,
    x: x.map((at) => shown.centreX + ((at - shownThen.centreX) * shown.width) / shownThen.width),
    y: y.map((at) => shown.centreY + ((at - shownThen.centreY) * shown.height) / shownThen.height),
  };
}

export function objectsOf(scene: Forecast): TrackedObject[] {
  const { view, seconds, camera } = scene;
  return scene.tracks
    .filter((track) => isShown(track, scene))
    .map((track) => {
      const { id, shown, motion, detection, isSeen } = track;
      const [x, width] = spanOf(shown.centreX, shown.width, view.region.x, view.region.width);
      const [y, height] = spanOf(shown.centreY, shown.height, view.region.y, view.region.height);
      const [vx, vy] = [motion.vx * seconds + camera.x, motion.vy * seconds + camera.y];
      // Adding zero turns −0 into 0.
      const angle = Math.round(shown.angle) + 0;
      const landmarks = detection.landmarks && { landmarks: landmarksOf(track, detection.landmarks) };
      return { id, x, y, width, height, score: detection.score, vx, vy, seen: isSeen, angle, ...landmarks };
    })
    .filter(({ width, height }) => width > 0 && height > 0);
}
