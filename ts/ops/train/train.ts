// The method of Dalal and Triggs, "Histograms of oriented gradients for human detection", CVPR 2005: fit a linear SVM
// to the objects and some background, search the photos for background that fools it, and fit again.
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import { VisionError } from '../../base/errors';
import type { Rect } from '../../base/rectangles';
import { waitFor, type Steps } from '../../base/tasks';
import type { HogModel } from '../../models/types';
import type { ListedSource } from '../../runtime/arguments';
import { areaOf } from '../hog/definition';
import { loadGrayInSteps } from '../image/wasm';
import { checkInside, MAX_BOXES } from './examples';
import { chooseMerge, modelOf } from './model';
import { addHardNegatives, addRandomNegatives } from './negatives';
import { copiesOf, maxSideFor, turned, type Photo } from './photos';
import { addPositives } from './positives';
import { seededRandom } from './random';
import { Svm, type Fit } from './wasm';
import { chooseThreshold, foldsOf, judge, type Outcome } from './threshold';
import type { Training } from './training';
import { TUNING } from './tuning';
import { chooseWindow } from './window';

interface TrainingRequest {
  sources: ListedSource[];
  /** Those of each source. */
  boxes: Rect[][];
  mirror: boolean;
  onProgress?: (share: number) => void;
}

/** Counts the work that is done, in passes over all the photos. */
type Advance = (work: number) => void;

/** Judging a photo takes about as long as so many searches, since its scales lie closer. */
const JUDGING_WORK = 2;
/** Progress goes no further than this until the model is ready. */
const LAST_SHARE = 0.99;

function* loadExample(heap: Heap, source: ListedSource, boxes: Rect[], example: number): Steps<HeapImage> {
  const frame = yield* waitFor(source.open());
  try {
    checkInside(boxes, frame.view.source, example);
    return yield* loadGrayInSteps(heap, frame);
  } finally {
    frame.close?.();
  }
}

/** Opens one source at a time, and takes its positives. Also gives the model's `maxSide`. */
function* readExamples(
  training: Training,
  { sources, boxes }: TrainingRequest,
  jitters: number,
  advance: Advance,
): Steps<{ photos: Photo[]; maxSide: number }> {
  const { heap, window } = training;
  const pixels = (TUNING.searchedCells * areaOf(window.definition.cellSize)) / sources.length;
  const photos: Photo[] = [];
  let maxSide = 0;
  const mark = heap.mark();
  for (const [example, own] of boxes.entries()) {
    const gray = yield* loadExample(heap, sources[example], own, example);
    yield* addPositives(training, gray, own, example, jitters);
    photos.push(...(yield* copiesOf(training, gray, own, example, pixels)));
    maxSide = Math.max(maxSide, maxSideFor(window, gray, own));
    heap.rewind(mark);
    advance(1 / sources.length);
  }
  return { photos, maxSide };
}

function* fitAll({ svm }: Training): Steps<Fit> {
  const fit = yield* svm.fit();
  if (fit) return fit;
  throw new VisionError(
    'invalid-argument',
    'examples show no background to learn from: pass whole photos and not crops, or add photos without the object.',
  );
}

function* fitInRounds(training: Training, photos: Photo[], advance: Advance): Steps<Fit> {
  const { rounds, negativesPerRound } = TUNING;
  const count = Math.ceil(negativesPerRound / photos.length);
  for (const photo of photos) yield* addRandomNegatives(training, photo, count);
  let fit = yield* fitAll(training);
  if (training.svm.dropLikeDecoys()) fit = yield* fitAll(training);
  for (const [round, quarterTurns] of rounds.entries()) {
    training.svm.makeRoom(count * photos.length);
    for (const photo of photos) {
      yield* addHardNegatives(
        training,
        turned(training, photo, quarterTurns),
        count,
        fit,
        1 - (round + 1) / rounds.length,
      );
      advance(1 / photos.length);
    }
    fit = yield* fitAll(training);
  }
  return fit;
}

function* crossValidate(
  training: Training,
  photos: Photo[],
  boxes: Rect[][],
  advance: Advance,
): Steps<Outcome[]> {
  const lenient = { merge: chooseMerge(boxes), threshold: TUNING.leastThreshold };
  const outcomes: Outcome[][] = [];
  for (const fold of foldsOf(boxes)) {
    const fit = yield* training.svm.fit((example) => !fold.includes(example));
    const model = fit && modelOf(training.window, fit, lenient);
    for (const photo of photos.filter(({ example }) => fold.includes(example))) {
      if (model) outcomes.push(yield* judge(training, photo, model));
      advance(JUDGING_WORK / photos.length);
    }
  }
  return outcomes.flat();
}

export function* train(heap: Heap, request: TrainingRequest): Steps<HogModel> {
  const { boxes, mirror, onProgress } = request;
  const allBoxes = boxes.flat();
  const [window, random] = [chooseWindow(allBoxes), seededRandom()];
  const jitters = Math.min(TUNING.jitters, Math.floor(MAX_BOXES / allBoxes.length));
  // Each sample of a box has a decoy.
  const svm = new Svm(heap, window, mirror, 2 * jitters * allBoxes.length + TUNING.maxNegatives, random);
  const training = { heap, window, svm, random };

  const total = 1 + TUNING.rounds.length + JUDGING_WORK;
  let done = 0;
  const advance: Advance = (work) => onProgress?.((LAST_SHARE * (done += work)) / total);
  advance(0);

  const { photos, maxSide } = yield* readExamples(training, request, jitters, advance);
  const fit = yield* fitInRounds(training, photos, advance);
  const threshold = chooseThreshold(yield* crossValidate(training, photos, boxes, advance));
  onProgress?.(1);
  return modelOf(window, fit, { maxSide, merge: chooseMerge(boxes), threshold });
}
