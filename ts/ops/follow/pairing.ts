// Shares out a scan's detections among the tracks. As in ByteTrack, the strong ones go first, and then the weak ones
// to the tracks that are left. Boxes need not overlap from frame to frame, so the cost is that of DeepSORT: distance
// as the filter expects it, and looks.
import type { Steps } from '../../base/tasks';
import { unlikenessOf } from './looks';
import { distanceOf } from './motion';
import type { Measurement, Track } from './track';
import { TUNING } from './tuning';
import type { Picture } from './wasm';

/** Of the distance from a track to its detection, in squared sides. */
const varianceOf = ({ motion }: Track): number => motion.placeVariance + TUNING.detectionError ** 2;

const isInReach = (track: Track, measurement: Measurement): boolean =>
  distanceOf(track.motion, measurement) <= TUNING.reach + 3 * Math.sqrt(varianceOf(track));

function placeCost(track: Track, measurement: Measurement): number {
  const [distance, variance] = [distanceOf(track.motion, measurement), varianceOf(track)];
  // Student's t, since objects swerve far more often than a normal distribution allows.
  return (
    TUNING.distanceCost * Math.log1p(distance ** 2 / variance / TUNING.freedom) +
    TUNING.varianceCost * Math.log(variance / TUNING.detectionError ** 2) +
    TUNING.growthCost * Math.log(measurement.height / track.motion.height) ** 2
  );
}

/** Each track's measurement, if it gets one. Within a round, the cheapest pairs are made first. */
export function* pair(
  tracks: Track[],
  measurements: Measurement[],
  picture?: Picture,
): Steps<Map<Track, Measurement>> {
  const options: { track: Track; measurement: Measurement; cost: number }[] = [];
  for (const track of tracks) {
    const nearest = measurements
      .filter((measurement) => isInReach(track, measurement))
      .map((measurement) => ({ track, measurement, cost: placeCost(track, measurement) }))
      .sort((a, b) => a.cost - b.cost);
    for (const option of nearest.slice(0, TUNING.nearest)) {
      if (picture && track.looks) option.cost += unlikenessOf(picture, track.looks, option.measurement);
      if (option.cost <= (option.measurement.isWeak ? TUNING.highestWeakCost : TUNING.highestCost))
        options.push(option);
    }
    yield;
  }
  options.sort((a, b) => Number(a.measurement.isWeak) - Number(b.measurement.isWeak) || a.cost - b.cost);
  const [pairs, taken] = [new Map<Track, Measurement>(), new Set<Measurement>()];
  for (const { track, measurement } of options) {
    if (pairs.has(track) || taken.has(measurement)) continue;
    pairs.set(track, measurement);
    taken.add(measurement);
  }
  return pairs;
}
