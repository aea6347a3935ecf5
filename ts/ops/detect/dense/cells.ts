// What the cells of a dense network's outputs say.
import { VisionError } from '../../../base/errors';
import type { Tensor } from '../../network';
import { edgeThrough, type Candidate } from '../poses';
import { Channel, type DenseDetector } from './model';
import type { DenseLevel } from './plan';

/** A tile in which more cells see something is refused. */
const MAX_CELLS = 200_000;

/** The least score of a cell that is kept, and the range of its size in pixels. */
export interface CellLimits {
  leastScore: number;
  leastSize: number;
  mostSize: number;
}

/** The channels of each cell within the limits, one cell after another, with places and sizes in the image's pixels. */
export function cellsIn(
  { heads, scoreUnit }: DenseDetector,
  outputs: Tensor[],
  limits: CellLimits,
): number[] {
  const cells: number[] = [];
  outputs.forEach(({ width, height, top, channels, pitch, scale, data }, head) => {
    const { stride, unit } = heads[head];
    for (let cell = 0, at = 0; cell < width * height; cell++, at += pitch) {
      const score = data[at + Channel.score] * scale * scoreUnit;
      if (score < limits.leastScore) continue;
      const lengthIn = (channel: number): number => data[at + channel] * scale * unit;
      const size = lengthIn(Channel.size);
      const isNear =
        Math.abs(lengthIn(Channel.centre)) < size && Math.abs(lengthIn(Channel.centre + 1)) < size;
      if (!isNear || size < limits.leastSize || size > limits.mostSize) continue;
      const [x, y] = [((cell % width) + 0.5) * stride, (top + Math.floor(cell / width) + 0.5) * stride];
      cells.push(score, size);
      for (let point = Channel.centre; point < channels; point += 2)
        cells.push(x + lengthIn(point), y + lengthIn(point + 1));
      if (cells.length > MAX_CELLS * channels) {
        throw new VisionError(
          'too-large',
          `model accepts more than ${MAX_CELLS} cells of this source: pass maxSide, minSize or a higher minScore.`,
        );
      }
    }
  });
  return cells;
}

/** Such cells, in the image that `x` and `y` map to. */
export function candidatesOf(
  { channels }: DenseDetector,
  cells: ArrayLike<number>,
  { x, y }: Pick<DenseLevel, 'x' | 'y'>,
): Candidate[] {
  const candidates: Candidate[] = [];
  for (let at = 0; at < cells.length; at += channels) {
    const points: number[] = [];
    for (let point = at + Channel.centre; point < at + channels; point += 2)
      points.push(edgeThrough(x, cells[point]), edgeThrough(y, cells[point + 1]));
    const [centreX, centreY, ...landmarks] = points;
    const side = (cells[at + Channel.size] * (x.scale + y.scale)) / 2;
    const score = cells[at + Channel.score];
    candidates.push({
      centreX,
      centreY,
      width: side,
      height: side,
      angle: 0,
      score,
      neighbors: 1,
      landmarks,
    });
  }
  return candidates;
}
