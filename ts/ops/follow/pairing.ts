// Shares out a scan's detections among the tracks. As in ByteTrack, the strong ones go first, and then the weak ones
// to the tracks that are left. Boxes need not overlap from frame to frame, so the cost is that of DeepSORT: distance
// as the filter expects it, and looks.
import type { Steps } from '../../base/tasks';
import { unlikenessOf } from './looks';
import { distanceOf } from './motion';
import type { Sighting, Track } from './track';
import { TUNING } from './tuning';
import type { Picture } from './wasm';

/** Of the distance from a track to its detection, in squared sides. */
const varianceOf = ({ motion }: Track): number => motion.placeVariance + TUNING.detectionError ** 2;

const isInReach = (track: Track, sighting: Sighting): boolean =>
  distanceOf(track.motion, sighting) <= TUNING.reach + 3 * Math.sqrt(varianceOf(track));

function placeCost(track: Track, sighting: Sighting): number {
  const [distance, variance] = [distanceOf(track.motion, sighting), varianceOf(track)];
  // Student's t, since objects swerve far more often than a normal distribution allows.
  return (
    TUNING.distanceCost * Math.log1p(distance ** 2 / variance / TUNING.freedom) +
    TUNING.varianceCost * Math.log(variance / TUNING.detectionError ** 2) +
    TUNING.growthCost * Math.log(sighting.height / track.motion.height) ** 2
  );
}

/** Each track's sighting, if it gets one. Within a round, the cheapest pairs are made first. */
export function* pair(
  tracks: Track[],
  sightings: Sighting[],
  picture?: Picture,
): Steps<Map<Track, Sighting>> {
  const options: { track: Track; sighting: Sighting; cost: number }[] = [];
  for (const track of tracks) {
    const nearest = sightings
      .filter((sighting) => isInReach(track, sighting))
      .map((sighting) => ({ track, sighting, cost: placeCost(track, sighting) }))
      .sort((a, b) => a.cost - b.cost);
    for (const option of nearest.slice(0, TUNING.nearest)) {
      if (picture && track.looks) option.cost += unlikenessOf(picture, track.looks, option.sighting);
      if (option.cost <= (option.sighting.isWeak ? TUNING.highestWeakCost : TUNING.highestCost))
        options.push(option);
    }
    yield;
  }
  options.sort((a, b) => Number(a.sighting.isWeak) - Number(b.sighting.isWeak) || a.cost - b.cost);
  const [pairs, taken] = [new Map<Track, Sighting>(), new Set<Sighting>()];
  for (const { track, sighting } of options) {
    if (pairs.has(track) || taken.has(sighting)) continue;
    pairs.set(track, sighting);
    taken.add(sighting);
  }
  return pairs;
}
