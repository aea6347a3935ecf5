// What a quadrilateral of the thumbnail looks like.
import { project, type Point } from '../../../base/matrix';
import { squareTo } from '../../geometry/four-points';
import { pointOn, sidesOf } from '../lines';
import { TUNING } from '../tuning';
import { levelAt, type Thumbnail } from './wasm';

export interface Looks {
  /** From −1 to 1: how much lighter it is just within its sides than outside them, on average and at the least. */
  lightness: number;
  leastLightness: number;
  /** From 0 to 1: how much print or picture it holds. */
  detail: number;
}

// Samples along a side, and each way across the whole.
const PLACES = 8;

const shareOf = (place: number): number => (place + 1) / (PLACES + 1);

export function looksOf(thumbnail: Thumbnail, corners: Point[]): Looks {
  const { depth, halfStep, halfDetail } = TUNING.search.looks;
  const { levels, print } = thumbnail;
  const steps = sidesOf(corners).map((side) => {
    let sum = 0;
    for (let i = 0; i < PLACES; i++) {
      const at = (inward: number): number =>
        levelAt(thumbnail, levels, pointOn(side, side.length * (shareOf(i) - 0.5), inward));
      const step = at(depth) - at(-depth);
      sum += step / (Math.abs(step) + halfStep);
    }
    return sum / PLACES;
  });
  const matrix = squareTo(corners);
  let change = 0;
  for (let i = 0, last = 0; i < PLACES ** 2; i++) {
    // Each sample has a row of its own, so that they do not fall in step with lines of text.
    const level = levelAt(
      thumbnail,
      print,
      project(matrix, shareOf(i % PLACES), shareOf(((PLACES - 1) * i) / PLACES ** 2)),
    );
    if (i % PLACES) change += Math.abs(level - last) / (PLACES * (PLACES - 1));
    last = level;
  }
  const lightness = steps.reduce((sum, step) => sum + step) / 4;
  return { lightness, leastLightness: Math.min(...steps), detail: change / (change + halfDetail) };
}
