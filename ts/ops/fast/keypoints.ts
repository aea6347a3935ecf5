// From the corners of each level to the keypoints that `fast` returns. There can be millions, so each loop pauses.
import type { Rect } from '../../base/rectangles';
import type { Steps } from '../../base/tasks';
import { mapToSource, type View } from '../../input/view';
import type { Corners } from './corners';
import type { Keypoints } from './types';

const CORNERS_PER_STEP = 2 ** 17;

export function* inRanges(count: number, work: (first: number, end: number) => void): Steps<void> {
  for (let first = 0; first < count; first += CORNERS_PER_STEP) {
    work(first, Math.min(first + CORNERS_PER_STEP, count));
    if (count > CORNERS_PER_STEP / 4) yield;
  }
}

export function newKeypoints(count: number): Keypoints {
  const [x, y, score] = [new Float32Array(count), new Float32Array(count), new Float32Array(count)];
  return { count, x, y, score, level: new Uint8Array(count) };
}

export function* inSourceCoordinates(levels: Corners[], view: View): Steps<Keypoints> {
  const keypoints = newKeypoints(levels.reduce((count, corners) => count + corners.length / 4, 0));
  const map = mapToSource(view);
  let next = 0;
  for (const [level, corners] of levels.entries()) {
    const start = next;
    next += corners.length / 4;
    yield* inRanges(next - start, (first, end) => {
      const { x, y, score } = keypoints;
      const [scaleX, scaleY] = [map.x.scale * 2 ** level, map.y.scale * 2 ** level];
      const [offsetX, offsetY] = [map.x.offset, map.y.offset];
      for (let i = first; i < end; i++) {
        x[start + i] = corners[4 * i] * scaleX + offsetX;
        y[start + i] = corners[4 * i + 1] * scaleY + offsetY;
        score[start + i] = corners[4 * i + 2];
      }
    });
    keypoints.level.fill(level, start, next);
  }
  return keypoints;
}

/** Calls `keeps` once for each keypoint, in order. */
export function* filter(keypoints: Keypoints, keeps: (index: number) => boolean): Steps<Keypoints> {
  const indices = new Uint32Array(keypoints.count);
  let count = 0;
  yield* inRanges(keypoints.count, (first, end) => {
    for (let i = first; i < end; i++) if (keeps(i)) indices[count++] = i;
  });
  const kept = newKeypoints(count);
  yield* inRanges(count, (first, end) => {
    for (let i = first; i < end; i++) {
      const from = indices[i];
      kept.x[i] = keypoints.x[from];
      kept.y[i] = keypoints.y[from];
      kept.score[i] = keypoints.score[from];
      kept.level[i] = keypoints.level[from];
    }
  });
  return kept;
}

/** How often each of the whole numbers below `limit` occurs. */
function* histogramOf(values: ArrayLike<number>, limit: number): Steps<Uint32Array> {
  const histogram = new Uint32Array(limit);
  yield* inRanges(values.length, (first, end) => {
    for (let i = first; i < end; i++) histogram[values[i]]++;
  });
  return histogram;
}

/** Scores are bytes, so a histogram finds the cut. Of those that tie with it, the earliest stay. */
export function* strongest(keypoints: Keypoints, count: number): Steps<Keypoints> {
  const { score } = keypoints;
  const histogram = yield* histogramOf(score, 256);
  let cut = 255;
  let ties = count;
  while (histogram[cut] < ties) ties -= histogram[cut--];
  return yield* filter(keypoints, (i) => score[i] > cut || (score[i] === cut && ties-- > 0));
}

/**
 * A grid has a cell for every two corners wanted. In each round every cell gives its strongest remaining corner,
 * and the last round takes the strongest of those.
 */
export function* spreadOut(keypoints: Keypoints, count: number, area: Rect): Steps<Keypoints> {
  const { x, y, score } = keypoints;
  // A counting sort, from the strongest to the weakest.
  const places = yield* histogramOf(score, 256);
  for (let value = 255, before = 0; value >= 0; value--)
    [places[value], before] = [before, before + places[value]];
  const order = new Uint32Array(score.length);
  yield* inRanges(order.length, (first, end) => {
    for (let i = first; i < end; i++) order[places[score[i]]++] = i;
  });

  const side = Math.sqrt((2 * area.width * area.height) / count);
  const [columns, rows] = [area.width, area.height].map((length) => Math.ceil(length / side));
  const [given, rounds] = [new Uint32Array(columns * rows), new Uint32Array(order.length)];
  yield* inRanges(order.length, (first, end) => {
    for (const i of order.subarray(first, end)) {
      const column = Math.floor(((x[i] - area.x) * columns) / area.width);
      const row = Math.floor(((y[i] - area.y) * rows) / area.height);
      rounds[i] = given[row * columns + column]++;
    }
  });

  const sizes = yield* histogramOf(rounds, order.length);
  let last = 0;
  let room = count;
  while (sizes[last] < room) room -= sizes[last++];
  yield* inRanges(order.length, (first, end) => {
    for (const i of order.subarray(first, end)) if (rounds[i] === last && room-- <= 0) rounds[i]++;
  });
  return yield* filter(keypoints, (i) => rounds[i] <= last);
}
