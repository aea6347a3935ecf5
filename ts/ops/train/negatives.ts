// Takes samples of background from a photo: at random to start with, and then those that the last fit likes best.
import type { HeapImage } from '../../backends/wasm/heap';
import { square } from '../../base/rectangles';
import type { Steps } from '../../base/tasks';
import { overlapOf, type Pose } from '../detect';
import { areaOf, perAxis } from '../hog/definition';
import { hogScanner } from '../hog/scanner';
import { resizedInSteps } from '../image/wasm';
import { HOG_RULES, planLevels, type ScanLevel } from '../image/windows';
import type { Photo } from './photos';
import type { Fit } from './wasm';
import type { Training } from './training';
import { TUNING } from './tuning';

/** A window: its corner in a level's pixels, and the place of its object in the photo. */
interface Placed extends Pose {
  level: ScanLevel;
  left: number;
  top: number;
  score: number;
}

/** Background that scores less lies beyond the SVM's margin, and would teach it nothing. */
const MARGIN = -1;
/** So many windows are shortlisted for each that is wanted, since many are twins. */
const SHORTLIST = 8;
/** How many times over random windows may cover a photo. */
const RANDOM_COVER = 4;

/** `phase`, from 0 to 1, moves the scales by up to one step, so that each round sees other windows. */
function levelsOf({ window }: Training, { image, enlarge }: Photo, phase: number): ScanLevel[] {
  const scaleFactor = TUNING.miningScaleFactor;
  const zoom = enlarge / (1 + phase * (scaleFactor - 1));
  const finest = perAxis((axis) => Math.max(1, Math.round(image[axis] * zoom)));
  const range = { scaleFactor, minSize: square(0), maxSize: square(Infinity) };
  return planLevels(finest, square(1), window.size, range, HOG_RULES);
}

function place(
  { window }: Training,
  { image }: Photo,
  level: ScanLevel,
  left: number,
  top: number,
  score: number,
): Placed {
  const [across, down] = [image.width / level.width, image.height / level.height];
  const centreX = (left + window.size.width / 2) * across;
  const centreY = (top + window.size.height / 2) * down;
  const [width, height] = [window.object.width * across, window.object.height * down];
  return { level, left, top, score, centreX, centreY, width, height, angle: 0 };
}

const isBackground = (window: Pose, { objects }: Photo): boolean =>
  objects.every((object) => overlapOf(window, object) < TUNING.backgroundOverlap);

/** Visits the photo at each of these sizes, as `detect` makes them. */
function* atLevels(
  { heap }: Training,
  photo: Photo,
  levels: Iterable<ScanLevel>,
  visit: (scaled: HeapImage, level: ScanLevel) => Steps<void>,
): Steps<void> {
  const start = heap.mark();
  const image = heap.copyInImage(photo.image);
  const mark = heap.mark();
  for (const level of levels) {
    yield* visit(yield* resizedInSteps(heap, image, level), level);
    heap.rewind(mark);
  }
  heap.rewind(start);
}

function addNegatives(training: Training, photo: Photo, windows: Placed[]): Steps<void> {
  return atLevels(training, photo, new Set(windows.map(({ level }) => level)), function* (scaled, level) {
    for (const { left, top } of windows.filter((window) => window.level === level)) {
      training.svm.add(scaled, left, top, photo.example, -TUNING.negativeCost);
      yield;
    }
  });
}

/** Adds at most `count`. */
export function addRandomNegatives(training: Training, photo: Photo, count: number): Steps<void> {
  const { random, window } = training;
  const levels = levelsOf(training, photo, 0);
  // A small photo has few windows that differ.
  const length = Math.min(count, Math.ceil((RANDOM_COVER * areaOf(levels[0])) / areaOf(window.object)));
  const windows = Array.from({ length }, () => {
    const level = levels[Math.floor(random() * levels.length)];
    const corner = perAxis((axis) => Math.round(random() * (level[axis] - window.size[axis])));
    return place(training, photo, level, corner.width, corner.height, 0);
  });
  return addNegatives(
    training,
    photo,
    windows.filter((each) => isBackground(each, photo)),
  );
}

/** Adds at most `count`. */
export function* addHardNegatives(
  training: Training,
  photo: Photo,
  count: number,
  fit: Fit,
  phase: number,
): Steps<void> {
  const { heap, window } = training;
  const classifier = { ...window.definition, windowSize: window.size, ...fit };
  const [stride, padding] = [window.definition.blockStride, square(window.padding)];
  const length = SHORTLIST * count;
  let shortlist: Placed[] = [];
  // The coarse levels are quick, and raise the bar for the fine ones, where most windows are.
  yield* atLevels(training, photo, levelsOf(training, photo, phase).reverse(), function* (scaled, level) {
    const threshold = shortlist[length - 1]?.score ?? MARGIN;
    const { parts, bind } = hogScanner(classifier, { threshold, stride, padding }).plan([level]);
    const scan = bind(heap);
    for (const part of parts.keys()) {
      const hits = heap.scope(() => scan(scaled, part, Infinity));
      for (let i = 0; i < hits.length; i += 3) {
        const placed = place(training, photo, level, hits[i], hits[i + 1], hits[i + 2]);
        if (isBackground(placed, photo)) shortlist.push(placed);
      }
      shortlist = shortlist.sort((a, b) => b.score - a.score).slice(0, length);
      yield;
    }
  });

  const chosen: Placed[] = [];
  for (const placed of shortlist) {
    if (chosen.length === count) break;
    if (chosen.every((other) => overlapOf(placed, other) <= TUNING.twinOverlap)) chosen.push(placed);
    yield;
  }
  yield* addNegatives(training, photo, chosen);
}
