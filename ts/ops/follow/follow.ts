// Tracking by detection: each frame's sightings are paired with the tracks that expect them, by place and looks.
// Weak sightings may continue a track but not start one, as in Zhang et al., "ByteTrack: multi-object tracking by
// associating every detection box", ECCV 2022.
import type { Steps } from '../../base/tasks';
import { containmentOf, overlapOf, type Candidate, type Sampler } from '../detect';
import { advance, guessOf, startTrack, strangenessOf, type Evidence, type Guess, type Track } from './track';

export interface Scene {
  tracks: Track[];
  nextId: number;
}

/** Boxes that overlap by more than this are of one object. */
const SAME_OBJECT = 0.5;
/** Tracks of which one covers more than this share of the other are crossing. */
const CROSSING = 0.25;
/** Frames for which a track that the model does not see keeps its id. */
const MEMORY = 30;
/** The same for a new track, and what it earns with each frame in which it is located. */
const [FIRST_MEMORY, MEMORY_PER_FRAME] = [8, 3];
/** A track's trust rises no higher than this, and the track ends when it has fallen as low. */
const MOST_TRUST = 3;
/** How far a sighting may lie from a guess, in sides of its box: at first, and more for each frame lost. */
const [REACH, STRAYING] = [0.45, 0.05];
/** How much its height may differ, as a share of the sum of the two. */
const GROWTH = 0.25;
/** No track takes a sighting whose misfit in place and strangeness in looks add up to more. */
const HIGHEST_COST = 2;

/** The scene one frame on. `detections` are those of the whole frame, best first, if it was scanned. */
export function* follow(
  { tracks, nextId }: Scene,
  evidence: Evidence,
  detections?: Candidate[],
): Steps<Scene> {
  const guesses: Guess[] = [];
  for (const track of tracks) {
    guesses.push(guessOf(track, isCrossing(track, tracks), evidence));
    yield;
  }
  const sightings = [...(detections ?? [])];
  for (const glimpse of guesses.flatMap((guess) => guess.glimpse ?? []).sort((a, b) => b.score - a.score)) {
    if (sightings.every((other) => overlapOf(other, glimpse) <= SAME_OBJECT)) sightings.push(glimpse);
  }

  const taken = pair(guesses, sightings, evidence.sample);
  const next = guesses
    .map((guess, i) => {
      const track = advance(guess, taken[i], evidence);
      const change = !detections ? 0 : detections.includes(taken[i] as Candidate) ? 1 : -1;
      return { ...track, trust: Math.min(MOST_TRUST, track.trust + change) };
    })
    .filter(({ unseen, age }) => unseen <= Math.min(MEMORY, FIRST_MEMORY + MEMORY_PER_FRAME * age))
    .filter(({ trust }) => trust > -MOST_TRUST);
  for (const detection of detections ?? []) {
    const isKnown =
      taken.includes(detection) ||
      next.some(({ pose, lost }) => !lost && overlapOf(pose, detection) > SAME_OBJECT);
    if (!isKnown) next.push(startTrack(nextId++, detection, evidence.sample));
  }
  return { tracks: next, nextId };
}

export function isCrossing(track: Track, tracks: Track[]): boolean {
  return tracks.some(
    (other) => other !== track && !other.lost && containmentOf(other.pose, track.pose) > CROSSING,
  );
}

/** Each guess's sighting. The cheapest pairs are made first. */
function pair(guesses: Guess[], sightings: Candidate[], sample: Sampler): (Candidate | undefined)[] {
  const pairs: { guess: number; sighting: Candidate; cost: number }[] = [];
  guesses.forEach(({ track, pose }, guess) => {
    const reach = Math.sqrt(pose.width * pose.height) * (REACH + STRAYING * track.lost);
    for (const sighting of sightings) {
      const dx = (sighting.centreX - pose.centreX) / reach;
      const dy = (sighting.centreY - pose.centreY) / reach;
      const growth = (sighting.height - pose.height) / (sighting.height + pose.height) / GROWTH;
      const misfit = dx * dx + dy * dy + growth * growth;
      if (misfit <= 1) pairs.push({ guess, sighting, cost: misfit + strangenessOf(track, sighting, sample) });
    }
  });
  const taken: (Candidate | undefined)[] = [];
  for (const { guess, sighting, cost } of pairs.sort((a, b) => a.cost - b.cost)) {
    if (cost <= HIGHEST_COST && !taken[guess] && !taken.includes(sighting)) taken[guess] = sighting;
  }
  return taken;
}
