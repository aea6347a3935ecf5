// The last step of a detection: from accepted windows or cells to boxes in the source.
import type { Heap } from '../../backends/wasm/heap';
import { VisionError } from '../../base/errors';
import { clamp } from '../../base/numbers';
import { clip, roundHalfEven } from '../../base/rectangles';
import type { Steps } from '../../base/tasks';
import { mapToSource } from '../../input/view';
import { mergeCells } from './dense/merge';
import { lookAgain } from './dense/second-look';
import { groupBoxes } from './group-boxes';
import { MAX_HITS } from '../image/windows';
import type { DetectionPlan, SlidingPlan } from './plan';
import { edgeThrough, moveCentre, smallnessPenalty, type Box, type Candidate } from './poses';
import type { LevelHits, Scanned } from './steps';
import { suppress } from './suppress';
import type { Detection, Landmarks } from './types';
import { verify } from './verifier/verify';

/** A network gives an object its own size, which counts up to this far outside those asked for. */
const SIZE_SLACK = 1.2;
/** A box narrower than this share of a better one nearby is taken for a detail. */
const DWARF_SHARE = 0.55;

/** The object in each accepted window, in the working image. */
function windowsOf({ passes, view, window, rules, defaults }: SlidingPlan, found: LevelHits[]): Candidate[] {
  const [top = 0, right = 0, bottom = 0, left = 0] = defaults.margin ?? [];
  const [halfWidth, halfHeight] = [view.size.width / 2, view.size.height / 2];
  const windows: Candidate[] = [];
  for (const { pass, level, hits } of found) {
    const { levels, width, height, scale: zoom, angle, stretch } = passes[pass];
    const { scale, box } = levels[level];
    const [unitX, unitY] = [box.width / window.width, box.height / window.height];
    for (let i = 0; i < hits.length; i += 3) {
      const x = roundHalfEven(rules.precision(hits[i] * scale)) + (box.width + (left - right) * unitX) / 2;
      const y =
        roundHalfEven(rules.precision(hits[i + 1] * scale)) + (box.height + (top - bottom) * unitY) / 2;
      const centre = moveCentre(passes[pass], (x - width / 2) * zoom, (y - height / 2) * zoom);
      if (stretch && (centre[stretch.axis] < stretch.start || centre[stretch.axis] >= stretch.end)) continue;
      const { centreX, centreY } = centre;
      // How far the window lies inside the image. Less than nothing means that its centre is outside.
      const inside = Math.min(
        (halfWidth - Math.abs(centreX - halfWidth)) / box.width,
        (halfHeight - Math.abs(centreY - halfHeight)) / box.height,
      );
      // The padded pass adds only the windows that the first had no room for.
      if (pass > 0 && (inside < 0 || (angle === 0 && inside >= zoom / 2))) continue;
      windows.push({
        centreX,
        centreY,
        width: (box.width - (left + right) * unitX) * zoom,
        height: (box.height - (top + bottom) * unitY) * zoom,
        angle,
        score: hits[i + 2],
        neighbors: 1,
      });
    }
  }
  return windows;
}

/** Whether a box is so small, beside a better one, that it can only be a detail of what that one belongs to. */
const isDwarfed = (box: Candidate, better: Candidate[], reach: number): boolean =>
  better.some(
    ({ centreX, centreY, width }) =>
      box.width < DWARF_SHARE * width &&
      Math.max(Math.abs(centreX - box.centreX), Math.abs(centreY - box.centreY)) < reach * width,
  );

const cornered = ({
  centreX,
  centreY,
  width,
  height,
  score,
  neighbors,
  angle,
  landmarks,
}: Candidate): Box => ({
  x: centreX - width / 2,
  y: centreY - height / 2,
  width,
  height,
  score,
  neighbors,
  angle,
  landmarks,
});

const rounded = <Kind extends Box | Detection>(box: Kind): Kind => ({
  ...box,
  x: Math.round(box.x),
  y: Math.round(box.y),
  width: Math.round(box.width),
  height: Math.round(box.height),
  // Adding zero turns −0 into 0.
  angle: Math.round(box.angle) + 0,
});

function isInRange(
  { search: { minSize, maxSize }, view, defaults }: DetectionPlan,
  { height }: Candidate,
): boolean {
  const inSource = height * mapToSource(view).y.scale;
  // The limits are on windows, which are larger than an object with a margin.
  return (
    inSource <= maxSize.height * SIZE_SLACK && (!!defaults.margin || inSource >= minSize.height / SIZE_SLACK)
  );
}

function* slidingObjects(plan: SlidingPlan, { found, examiner }: Scanned, heap?: Heap): Steps<Box[]> {
  if (found.reduce((count, { hits: { length } }) => count + length / 3, 0) > MAX_HITS) {
    throw new VisionError(
      'too-large',
      `model accepts more than ${MAX_HITS} windows of this source: pass maxSide, minSize or a stricter model.`,
    );
  }
  const { minNeighbors, minScore, threshold } = plan.search;
  const { merge, verifier, doubt } = plan.defaults;

  let candidates = windowsOf(plan, found);
  yield;
  if (minNeighbors === 0) return candidates.map(cornered);
  if (!merge) {
    const windows = candidates.map((window) => rounded(cornered(window)));
    return groupBoxes(windows, minNeighbors as number, plan.rules.precision);
  }
  if (verifier && examiner) {
    candidates = (yield* verify(candidates, verifier, examiner(heap)))
      .map((each) => ({ ...each, score: each.score - smallnessPenalty(each, plan.view.size, doubt) }))
      .filter((candidate) => candidate.score >= minScore && isInRange(plan, candidate));
  }
  const floor = verifier ? candidates.reduce((least, { score }) => Math.min(least, score), 0) : threshold;
  return suppress(candidates, merge, floor)
    .filter(({ neighbors }) => neighbors > (minNeighbors ?? 0))
    .filter((box, i, all) => !merge.reach || !isDwarfed(box, all.slice(0, i), merge.reach))
    .map(cornered);
}

/** The objects in source pixels, neither rounded nor clipped. Their hits may come from any scans, in any order. */
export function* locateObjects(plan: DetectionPlan, scanned: Scanned, heap?: Heap): Steps<Detection[]> {
  const { minScore, tilt } = plan.search;
  const { x: across, y: down } = mapToSource(plan.view);
  const { found, objects, examiner } = scanned;
  const boxes =
    'detector' in plan
      ? (objects ?? (yield* lookAgain(plan, mergeCells(plan, found), examiner?.(heap))))
          .filter((object) => isInRange(plan, object))
          .map(cornered)
      : yield* slidingObjects(plan, scanned, heap);

  // Points count from the centre of the first pixel, and boxes from its edge.
  const pointsOf = (landmarks: number[]): Landmarks => {
    const count = landmarks.length / 2;
    const [x, y] = [across, down].map((map, axis) =>
      Float32Array.from({ length: count }, (_, i) => edgeThrough(map, landmarks[2 * i + axis]) - 0.5),
    );
    return { count, x, y };
  };
  return boxes
    .filter(({ score }) => score >= minScore)
    .map(({ x, y, width, height, score, neighbors, angle, landmarks }) => ({
      x: edgeThrough(across, x),
      y: edgeThrough(down, y),
      width: width * across.scale,
      height: height * down.scale,
      score,
      neighbors,
      angle: clamp(angle, -tilt, tilt),
      ...(landmarks && { landmarks: pointsOf(landmarks) }),
    }));
}

/** The objects as `detect` gives them. */
export function* mergeHits(plan: DetectionPlan, scanned: Scanned, heap?: Heap): Steps<Detection[]> {
  const { region } = plan.view;
  const { minSize, maxSize } = plan.search;
  const least = plan.defaults.margin ? { width: 0, height: 0 } : minSize;
  return (yield* locateObjects(plan, scanned, heap))
    .map(rounded)
    .map((object) => {
      const box = clip(
        {
          x: object.x - region.x,
          y: object.y - region.y,
          width: Math.min(Math.max(object.width, least.width), maxSize.width),
          height: Math.min(Math.max(object.height, least.height), maxSize.height),
        },
        region,
      );
      return { ...object, ...box, x: box.x + region.x, y: box.y + region.y };
    })
    .filter(({ width, height }) => width > 0 && height > 0)
    .sort(
      (a, b) =>
        b.score - a.score ||
        a.y - b.y ||
        a.x - b.x ||
        a.width - b.width ||
        a.height - b.height ||
        a.angle - b.angle,
    );
}
