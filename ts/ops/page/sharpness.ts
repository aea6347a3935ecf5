// How sharp a page is, from a few rows and columns across it. An edge's steepness is its greatest change between two
// samples over its whole change, which is 0.4 / sigma for a step that is blurred by sigma samples.
import type { Point } from '../../base/matrix';
import { displayedPixel, type Pixels } from '../../base/pixels';
import { chordOf, sidesOf, type Line } from './lines';
import { TUNING } from './tuning';

/** The green levels along a row or column, over the page and a little beyond. This reads the caller's own pixels. */
function levelsAlong(pixels: Pixels, sides: Line[], line: Line, spacing: number): number[] {
  const [from, to] = chordOf(sides, line);
  const last = (line.dx ? pixels.width : pixels.height) - 1;
  const margin = 2 * TUNING.sharpness.edgeRadius * spacing;
  const end = Math.min(last, to + margin);
  const levels = [];
  for (let at = Math.max(0, Math.round(from - margin)); at <= end; at += spacing) {
    const [x, y] = [line.x + at * line.dx, line.y + at * line.dy];
    levels.push((displayedPixel(pixels, y * pixels.stride + x * pixels.channels) >> 8) & 255);
  }
  return levels;
}

/** The mean steepness of the edges. Each weighs the cube of its change, so that noise counts for nothing beside print. */
function steepnessOf(lines: number[][]): number {
  const { edgeRadius } = TUNING.sharpness;
  let [sum, total] = [0, 0];
  for (const levels of lines) {
    const changeAt = (i: number): number => Math.abs(levels[i] - levels[i - 1]);
    for (let i = edgeRadius; i <= levels.length - edgeRadius; i++) {
      const change = changeAt(i);
      let [isPeak, low, high] = [change > 0, 255, 0];
      for (let k = i - edgeRadius; isPeak && k < i + edgeRadius; k++) {
        isPeak = k === i - edgeRadius || (k < i ? changeAt(k) < change : changeAt(k) <= change);
        low = Math.min(low, levels[k]);
        high = Math.max(high, levels[k]);
      }
      if (!isPeak) continue;
      sum += change * (high - low) ** 2;
      total += (high - low) ** 3;
    }
  }
  return sum / total;
}

/** Both axes must be sharp, since a moving camera smears only one. */
export function isSharp(pixels: Pixels, corners: Point[]): boolean {
  const sides = sidesOf(corners);
  const spacing = Math.ceil(Math.max(pixels.width, pixels.height) / TUNING.sharpness.mostSamples);
  return [0, 1].every((axis) => {
    const across = corners.map((corner) => corner[1 - axis]);
    const first = Math.max(0, Math.min(...across));
    const span = Math.min((axis ? pixels.width : pixels.height) - 1, Math.max(...across)) - first;
    const lines = Array.from({ length: TUNING.sharpness.lines }, (_, i) => {
      const at = Math.round(first + (span * (i + 0.5)) / TUNING.sharpness.lines);
      return levelsAlong(
        pixels,
        sides,
        axis ? { x: at, y: 0, dx: 0, dy: 1 } : { x: 0, y: at, dx: 1, dy: 0 },
        spacing,
      );
    });
    return steepnessOf(lines) >= TUNING.sharpness.steepness;
  });
}
