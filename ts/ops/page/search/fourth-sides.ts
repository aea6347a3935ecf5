// A side that merges with the ground leaves three: a base, and two arms. It passes through the end of an arm, and
// towards the vanishing point on the base that makes the page a rectangle in space.
import type { Point } from '../../../base/matrix';
import { TUNING } from '../tuning';
import { meritOf, ROW, type Crossings } from './crossings';
import { meeting, pointOn, type Line } from '../lines';
import { addSide, type Side } from './sides';
import type { Thumbnail } from './wasm';

interface Arm {
  line: number;
  /** How far along its line it ends. */
  end: number;
  merit: number;
}

function cross([a, b, c]: number[], [d, e, f]: number[]): number[] {
  return [b * f - c * e, c * d - a * f, a * e - b * d];
}

/** The best sets of a base and two arms, best first. */
function openQuads(crossings: Crossings, lines: Side[]): { base: Side; arms: Arm[]; merit: number }[] {
  const { arms: limits, noiseSupport, overshoot, shortestSide } = TUNING.search;
  const { crossing, stops, beyond } = crossings;
  const found = [];
  for (let b = 0; b < lines.length; b++) {
    const base = lines[b];
    for (let way = -1; way < 2; way += 2) {
      const arms: Arm[] = [];
      for (const line of crossing[b]) {
        const { totals, reach, dx, dy } = lines[line];
        const step = way * (base.dx * dy - base.dy * dx) > 0 ? 1 : -1;
        const entry = line * ROW + b;
        if (beyond[2 * entry + +(step > 0)] < noiseSupport / 2) continue;
        const stop = stops[entry];
        let best = 0;
        let length = 0;
        for (
          let k = 0, gain = 0, at = stop;
          gain > best - limits.loss && at >= 0 && at < totals.length;
          k += 2, at += 2 * step
        ) {
          gain = step * (totals[at] - totals[stop]) - noiseSupport * k;
          if (gain <= best) continue;
          best = gain;
          length = k;
        }
        const merit =
          (best + noiseSupport * length) / (length + limits.padding) - beyond[2 * entry + +(step < 0)] / 4;
        if (length < shortestSide || merit < limits.merit) continue;
        const arm = { line, end: stop + step * length - reach - overshoot.to, merit };
        for (const other of arms) {
          if (Math.abs(lines[other.line].dx * dx + lines[other.line].dy * dy) < limits.cosine) continue;
          const sum = meritOf(crossings, b, line, other.line) + merit + other.merit;
          if (sum > limits.totalMerit) found.push({ base, arms: [arm, other], merit: sum });
        }
        arms.push(arm);
      }
    }
  }
  return found.sort((a, b) => b.merit - a.merit).slice(0, limits.most);
}

export function addFourthSides(thumbnail: Thumbnail, crossings: Crossings, lines: Side[]): void {
  const { width, height } = thumbnail;
  const rayTo = ([x, y]: Point): number[] => [
    x - width / 2,
    y - height / 2,
    TUNING.lens.focal * Math.max(width, height),
  ];
  // The normal of the plane through a line and the camera.
  const planeOf = ({ x, y, dx, dy }: Line): number[] => cross(rayTo([x, y]), [dx, dy, 0]);
  for (const { base, arms } of openQuads(crossings, lines)) {
    const sides = arms.map(({ line }) => lines[line]);
    const direction = cross(planeOf(base), cross(planeOf(sides[0]), planeOf(sides[1])));
    arms.forEach(({ end }, i) => {
      const [x, y] = pointOn(sides[i], end);
      const [a, b] = cross(direction, rayTo([x, y]));
      const line = { x, y, dx: b, dy: -a };
      if (lines.length < ROW) addSide(thumbnail, lines, [x, y], pointOn(line, meeting(line, sides[1 - i])));
    });
  }
}
