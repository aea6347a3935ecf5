// Cuts the output of a warp into tiles, and chooses for each a filter as wide as its pixels' footprint on
// the source: a halved copy of the source for the footprint's short axis, and a row of taps for the rest.
import { compose, cornersOf, depth, invert, project, scaling, type Matrix } from '../../base/matrix';
import { tiles, type Rect, type Size } from '../../base/rectangles';

export interface WarpTile extends Rect {
  /** How often the source is halved. */
  level: number;
  /** From the tile's pixels to that level's. */
  matrix: Matrix;
  /** Each is an offset in output pixels, and a weight. The weights sum to 1. */
  taps: [x: number, y: number, weight: number][];
}

const TILE_SIDE = 64;
// A tile is split until the third coordinate, and with it the footprint, varies by less than this.
const MAX_VARIATION = 0.15;
// These three are footprints, in source pixels. Up to the first, plain bilinear sampling is enough.
const MAX_UNFILTERED = 1.2;
const MAX_SHORT_AXIS = 2.8;
const MAX_LONG_AXIS = 128;
// Halving has already smoothed a level as much as a footprint whose square is this.
const HALVING_BLUR = 1.2;

/** Visits the tiles that may show some of the source. `forward` maps the source to the output. */
export function planWarp(source: Size, output: Size, forward: Matrix, visit: (tile: WarpTile) => void): void {
  const inverse = invert(forward);
  const [right, bottom] = [source.width - 0.5, source.height - 0.5];
  const slope = Math.hypot(inverse[6], inverse[7]);

  const plan = (area: Rect): void => {
    const local = compose(inverse, scaling(1, 1, area.x, area.y));
    if (missesSource(local, area, right, bottom)) return;
    const side = Math.max(area.width, area.height);
    const centre = [(area.width - 1) / 2, (area.height - 1) / 2] as const;
    if ((side - 1) * slope > MAX_VARIATION * Math.max(0, depth(local, ...centre))) {
      const half = Math.ceil(side / 2);
      return tiles(area, half, half).forEach((part) =>
        plan({ ...part, x: area.x + part.x, y: area.y + part.y }),
      );
    }
    const { level, taps } = chooseFilter(local, centre, Math.max(source.width, source.height));
    const shrink = 2 ** -level;
    visit({ ...area, level, taps, matrix: compose(scaling(shrink, shrink, (shrink - 1) / 2), local) });
  };
  tiles(output, TILE_SIDE, TILE_SIDE).forEach(plan);
}

/** Whether all of a tile is beyond one edge of the source. Behind the horizon, every point is beyond two. */
function missesSource(m: Matrix, tile: Size, right: number, bottom: number): boolean {
  const corners = cornersOf(tile);
  const isBeyond = (row: number, edge: number, outward: number): boolean =>
    corners.every(
      ([x, y]) => outward * (m[row] * x + m[row + 1] * y + m[row + 2] - edge * depth(m, x, y)) > 0,
    );
  return isBeyond(0, -0.5, -1) || isBeyond(0, right, 1) || isBeyond(3, -0.5, -1) || isBeyond(3, bottom, 1);
}

function chooseFilter(
  m: Matrix,
  [x, y]: readonly [number, number],
  sourceSide: number,
): Pick<WarpTile, 'level' | 'taps'> {
  // The footprint's axes are the singular vectors of the Jacobian [a b; c d].
  const [u, v] = project(m, x, y);
  const w = depth(m, x, y);
  const [a, b, c, d] = [m[0] - u * m[6], m[1] - u * m[7], m[3] - v * m[6], m[4] - v * m[7]].map((n) => n / w);
  const [sum, difference] = [Math.hypot(a + d, c - b), Math.hypot(a - d, c + b)];
  const [long, short] = [(sum + difference) / 2, Math.abs(sum - difference) / 2];
  const angle = Math.atan2(2 * (a * b + c * d), a * a + c * c - b * b - d * d) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];

  let [level, size] = [0, 1];
  for (; size < sourceSide && (short > MAX_SHORT_AXIS * size || long > MAX_LONG_AXIS * size); size *= 2)
    level++;
  const [along, across] = [long, short].map((axis) => tapsAlong(size < sourceSide ? axis / size : 0, level));
  const taps = along.flatMap(([p, first]) =>
    across.map(([q, second]): WarpTile['taps'][0] => [p * cos - q * sin, p * sin + q * cos, first * second]),
  );
  return { level, taps };
}

/** A tent of an even number of taps a source pixel apart, which cancels one-pixel stripes exactly. */
function tapsAlong(footprint: number, level: number): [offset: number, weight: number][] {
  const wanted = Math.sqrt(footprint ** 2 - (level > 0 ? HALVING_BLUR : 0));
  if (!(wanted > MAX_UNFILTERED)) return [[0, 1]];
  // The first two move apart gradually, so that no seam shows where filtering begins.
  const spacing = Math.min(1, Math.sqrt(wanted ** 2 - MAX_UNFILTERED ** 2)) / footprint;
  // Bilinear sampling adds width of its own, so two taps serve up to 2, and four up to 2.8.
  const radius = Math.max(1.5, Math.min(wanted - 0.3, 2 * wanted - 2.5));
  const half = Math.ceil(radius - 0.5);
  return Array.from({ length: 2 * half }, (_, i) => {
    const step = i - half + 0.5;
    return [step * spacing, (radius - Math.abs(step)) / (half * (2 * radius - half))];
  });
}
