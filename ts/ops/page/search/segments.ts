// Joins the straight runs of edge pixels that are in line.
import { placeOn, pointOn, type Line } from '../lines';
import { heaviestRuns, levelAt, type Thumbnail } from './wasm';

const MAX_RUNS = 360;
const MAX_LINES = 64;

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

function joined(line: Segment, segment: Segment): Segment | undefined {
  if (Math.abs(line.dx * segment.dy - line.dy * segment.dx) > 0.15) return undefined;
  const [along, aside] = placeOn(line, [segment.x, segment.y]);
  if (Math.abs(aside) >= 1.5 + Math.abs(along) / 25) return undefined;
  // Far pieces line up by chance, and would turn a short line.
  if (Math.abs(along) > 3 * (line.sums[0] + segment.sums[0]) + 20) return undefined;
  const joint = segmentOf(line.sums.map((sum, k) => sum + segment.sums[k]));
  return joint.scatter > Math.max(line.scatter, segment.scatter) + 0.2 ? undefined : joint;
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
  for (const segment of heaviestRuns(thumbnail, MAX_RUNS).map(segmentOf)) {
    let [i, joint]: [number, Segment?] = [0];
    while (i < lines.length && !(joint = joined(lines[i], segment))) i++;
    lines[i] = joint ?? segment;
  }
  return lines
    .map((line) => ({ line, weight: line.sums[6] * paperBeside(thumbnail, line) }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MAX_LINES)
    .map(({ line }) => line);
}
