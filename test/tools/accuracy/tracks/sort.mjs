// The baseline: Bewley et al., "Simple online and realtime tracking", 2016, with its authors' settings. Its Kalman
// filter falls apart into one for each of a box's centre, area and aspect.
import { overlap } from '../../../support/boxes.mjs';
import { bestPairs } from './assignment.mjs';

const [LEAST_OVERLAP, MOST_MISSES, LEAST_HITS] = [0.3, 1, 3];
/** For each of the four: the variances of a measurement, of the change of its speed, and of its first speed. */
const NOISES = [
  [1, 0.01, 1e4],
  [1, 0.01, 1e4],
  [10, 1e-4, 1e4],
  [10, 0, 0],
];

const measuresOf = ({ x, y, width, height }) => [
  x + width / 2,
  y + height / 2,
  width * height,
  width / height,
];

function boxOf({ id, filters }) {
  const [x, y, area, aspect] = filters.map(({ value }) => value);
  const width = Math.sqrt(Math.max(1, area * aspect));
  return { id, x: x - width / 2, y: y - width / aspect / 2, width, height: width / aspect };
}

function predict(filter) {
  filter.value += filter.speed;
  filter.variance += 2 * filter.covariance + filter.speedVariance + 1;
  filter.covariance += filter.speedVariance;
  filter.speedVariance += filter.drift;
}

function correct(filter, measured) {
  const { value, variance, covariance, noise } = filter;
  const [gain, speedGain] = [variance / (variance + noise), covariance / (variance + noise)];
  filter.value += gain * (measured - value);
  filter.speed += speedGain * (measured - value);
  filter.variance *= 1 - gain;
  filter.covariance *= 1 - gain;
  filter.speedVariance -= speedGain * covariance;
}

function startTrack(id, box) {
  const filters = measuresOf(box).map((value, i) => {
    const [noise, drift, speedVariance] = NOISES[i];
    return { value, speed: 0, variance: 10, covariance: 0, speedVariance, noise, drift };
  });
  return { id, filters, hits: 0, misses: 0 };
}

/** From the detections of each frame to its boxes with ids. */
export function sortTracks(detections) {
  let [tracks, nextId] = [[], 1];
  return detections.map((boxes, frame) => {
    for (const track of tracks) {
      track.filters.forEach(predict);
      if (track.misses++ > 0) track.hits = 0;
    }
    const overlaps = tracks.map((track) => boxes.map((box) => overlap(boxOf(track), box)));
    const pairs = bestPairs(overlaps).filter(([track, box]) => overlaps[track][box] >= LEAST_OVERLAP);
    for (const [index, box] of pairs) {
      const track = tracks[index];
      measuresOf(boxes[box]).forEach((measured, i) => correct(track.filters[i], measured));
      Object.assign(track, { hits: track.hits + 1, misses: 0 });
    }
    const unpaired = boxes.filter((_, i) => pairs.every(([, box]) => box !== i));
    tracks = [
      ...tracks.filter(({ misses }) => misses <= MOST_MISSES),
      ...unpaired.map((box) => startTrack(nextId++, box)),
    ];
    return tracks
      .filter(({ hits, misses }) => misses === 0 && (hits >= LEAST_HITS || frame < LEAST_HITS))
      .map(boxOf);
  });
}
