// Joins the straight runs of edge pixels that are in line.
import { pointOn, type Line } from '../lines';
import { TUNING } from '../tuning';
import { heaviestRuns, levelAt, type Thumbnail } from './wasm';

export interface Segment extends Line {
  /** As `heaviestRuns` gives them. */
  sums: number[];
  /** The mean squared distance of the pixels from the line, and along it from its point. */
  scatter: number;
  spread: number;
}

function segmentOf(sums: number[]): Segment {
  const count = sums[0];
  const [x, y] = [sums[1] / count, sums[2] / count];
  const [xx, xy, yy] = [sums[3] / count - x * x, sums[4] / count - x * y, sums[5] / count - y * y];
  const angle = Math.atan2(2 * xy, xx - yy) / 2;
  const spread = (xx + yy + Math.sqrt((xx - yy) ** 2 + 4 * xy * xy)) / 2;
  return { x, y, dx: Math.cos(angle), dy: Math.sin(angle), sums, scatter: xx + yy - spread, spread };
}

/** It is asked of every pair, so it allocates nothing. */
function isInLine(line: Segment, segment: Segment): boolean {
  const { offset, pixelsPerOffset, sine, gapPerPixel, gap } = TUNING.search.joining;
  const offX = segment.x - line.x;
  const offY = segment.y - line.y;
  const along = Math.abs(offX * line.dx + offY * line.dy);
  if (Math.abs(offY * line.dx - offX * line.dy) >= offset + along / pixelsPerOffset) return false;
  if (Math.abs(line.dx * segment.dy - line.dy * segment.dx) > sine) return false;
  return along <= gapPerPixel * (line.sums[0] + segment.sums[0]) + gap;
}

/** Joins it to the first line that stays as straight with it, or adds it as a line of its own. */
function addSegment(lines: Segment[], segment: Segment): void {
  for (let i = 0; i < lines.length; i++) {
    if (!isInLine(lines[i], segment)) continue;
    const joint = segmentOf(lines[i].sums.map((sum, k) => sum + segment.sums[k]));
    if (joint.scatter > Math.max(lines[i].scatter, segment.scatter) + TUNING.search.joining.scatter) continue;
    lines[i] = joint;
    return;
  }
  lines.push(segment);
}

/** How even and how light the more paper-like side of a line is. */
function paperBeside(thumbnail: Thumbnail, line: Segment): number {
  const step = Math.sqrt(line.spread) / 3;
  let best = 0;
  for (let aside = -2.5; aside < 3; aside += 5) {
    let [evenness, total] = [0, 0];
    for (let i = -4, last = 0; i <= 4; i++) {
      const level = levelAt(thumbnail, thumbnail.levels, pointOn(line, i * step, aside));
      evenness += 1 / (3 + Math.abs(level - last));
      total += last = level;
    }
    best = Math.max(best, evenness * (3 * 255 + total));
  }
  return best;
}

/** Those that are long, strong and beside paper come first. */
export function findLines(thumbnail: Thumbnail): Segment[] {
  const lines: Segment[] = [];
  for (const sums of heaviestRuns(thumbnail, TUNING.search.mostRuns)) addSegment(lines, segmentOf(sums));
  return lines
    .map((line) => ({ line, weight: line.sums[6] * paperBeside(thumbnail, line) }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, TUNING.search.mostLines)
    .map(({ line }) => line);
}
