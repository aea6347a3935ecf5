// Cuts the output of a warp into tiles, and chooses for each a filter as wide as its pixels' footprint on
// the source: a halved copy of the source for the footprint's short axis, and a row of taps for the rest.
import { compose, cornersOf, depth, invert, project, scaling, type Matrix } from '../../../base/matrix';
import { clip, tiles, type Rect, type Size } from '../../../base/rectangles';
import type { Steps } from '../../../base/tasks';

/** The offset is in output pixels. The weights of a row sum to 1. */
type Tap = [offset: number, weight: number];

export interface WarpTile extends Rect {
  /** How often the source is halved. */
  level: number;
  /** The part of that level which its taps can touch. */
  window: Rect;
  /** From the tile's pixels to that level's. */
  matrix: Matrix;
  /** The filter is the product of two rows of taps, `along` this direction and `across` it. */
  angle: number;
  along: Tap[];
  across: Tap[];
}

/** Tiles of one level, which are painted from one copy of its `window`. */
export interface TileGroup {
  level: number;
  window: Rect;
  members: WarpTile[];
}

// Tiles are larger where there would be more than this many.
const TILE_SIDE = 64;
const MAX_TILES = 1024;
// Near the horizon, tiles are split into very many. Planning pauses after this many.
const STEP_TILES = 1500;
// The most pixels of the source, or of a halving of it, that are held at a time. A 1080p frame just fits.
const MAX_WINDOW = 2 ** 21;
// No tap lies further from its pixel than this many output pixels.
const TAP_REACH = 1.5;
// A tile is split until the third coordinate, and with it the footprint, varies by less than this.
const MAX_VARIATION = 0.15;
// These three are footprints, in source pixels. Up to the first, plain bilinear sampling is enough.
const MAX_UNFILTERED = 1.2;
const MAX_SHORT_AXIS = 2.8;
const MAX_LONG_AXIS = 128;
// Halving has already smoothed a level as much as a footprint whose square is this.
const HALVING_BLUR = 1.2;

/** The tiles that may show some of the source. `forward` maps the source to the output. */
export function* planWarp(source: Size, output: Size, forward: Matrix): Steps<TileGroup[]> {
  const inverse = invert(forward);
  const [right, bottom] = [source.width - 0.5, source.height - 0.5];
  const slope = Math.hypot(inverse[6], inverse[7]);
  const byLevel: WarpTile[][] = [];

  const tileSide = TILE_SIDE * Math.ceil(Math.sqrt((output.width * output.height) / MAX_TILES) / TILE_SIDE);
  const areas = tiles(output, tileSide, tileSide);

  const plan = (area: Rect): void => {
    const local = compose(inverse, scaling(1, 1, area.x, area.y));
    if (missesSource(local, area, right, bottom)) return;
    const side = Math.max(area.width, area.height);
    const centre = [(area.width - 1) / 2, (area.height - 1) / 2] as const;
    if ((side - 1) * slope <= MAX_VARIATION * Math.max(0, depth(local, ...centre))) {
      const { level, angle, along, across } = chooseFilter(
        local,
        centre,
        Math.max(source.width, source.height),
      );
      const shrink = 2 ** -level;
      const matrix = compose(scaling(shrink, shrink, (shrink - 1) / 2), local);
      const window = windowOf(matrix, area, levelSize(source, level));
      const pixels = window.width * window.height;
      if (pixels === 0) return;
      if (pixels <= MAX_WINDOW || side === 1) {
        (byLevel[level] ??= []).push({
          x: area.x,
          y: area.y,
          width: area.width,
          height: area.height,
          level,
          window,
          angle,
          along,
          across,
          matrix,
        });
        return;
      }
    }
    const half = Math.ceil(side / 2);
    for (const part of tiles(area, half, half)) {
      areas.push({ x: area.x + part.x, y: area.y + part.y, width: part.width, height: part.height });
    }
  };
  for (const [i, area] of areas.entries()) {
    plan(area);
    if ((i + 1) % STEP_TILES === 0) yield;
  }
  return byLevel.flatMap(grouped);
}

export function levelSize({ width, height }: Size, level: number): Size {
  return { width: Math.ceil(width / 2 ** level), height: Math.ceil(height / 2 ** level) };
}

function windowOf(m: Matrix, { width, height }: Size, level: Size): Rect {
  const bounds = [Infinity, Infinity, -Infinity, -Infinity];
  for (let corner = 0; corner < 4; corner++) {
    const x = corner & 1 ? width - 1 + TAP_REACH : -TAP_REACH;
    const y = corner & 2 ? height - 1 + TAP_REACH : -TAP_REACH;
    if (!(depth(m, x, y) > 0)) return { x: 0, y: 0, ...level };
    const [u, v] = project(m, x, y);
    include(bounds, u - 1, v - 1, u + 2, v + 2);
  }
  return clip(rectOf(bounds), level);
}

/** Splits the tiles across the longer side of their common window until each part's window is small enough. */
function grouped(members: WarpTile[]): TileGroup[] {
  const bounds = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of members.map((tile) => tile.window)) {
    include(bounds, x, y, x + width, y + height);
  }
  const window = rectOf(bounds);
  if (window.width * window.height <= MAX_WINDOW || members.length === 1) {
    return [{ level: members[0].level, window, members }];
  }
  const axis = window.width > window.height ? 'x' : 'y';
  members.sort((a, b) => a.window[axis] - b.window[axis]);
  return [members.splice(0, members.length >> 1), members].flatMap(grouped);
}

function include(bounds: number[], left: number, top: number, right: number, bottom: number): void {
  bounds[0] = Math.min(bounds[0], left);
  bounds[1] = Math.min(bounds[1], top);
  bounds[2] = Math.max(bounds[2], right);
  bounds[3] = Math.max(bounds[3], bottom);
}

function rectOf([x, y, right, bottom]: number[]): Rect {
  return { x, y, width: right - x, height: bottom - y };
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

/** For the output pixel at (x, y). `m` maps the output to the source. */
export function chooseFilter(
  m: Matrix,
  [x, y]: readonly [number, number],
  sourceSide: number,
): Pick<WarpTile, 'level' | 'angle' | 'along' | 'across'> {
  // The footprint's axes are the singular vectors of the Jacobian [a b; c d].
  const [u, v] = project(m, x, y);
  const w = depth(m, x, y);
  const [a, b, c, d] = [m[0] - u * m[6], m[1] - u * m[7], m[3] - v * m[6], m[4] - v * m[7]].map((n) => n / w);
  const [sum, difference] = [Math.hypot(a + d, c - b), Math.hypot(a - d, c + b)];
  const [long, short] = [(sum + difference) / 2, Math.abs(sum - difference) / 2];
  if (long <= MAX_UNFILTERED) return { level: 0, angle: 0, along: [[0, 1]], across: [[0, 1]] };
  const angle = Math.atan2(2 * (a * b + c * d), a * a + c * c - b * b - d * d) / 2;

  let [level, size] = [0, 1];
  for (; size < sourceSide && (short > MAX_SHORT_AXIS * size || long > MAX_LONG_AXIS * size); size *= 2)
    level++;
  const [along, across] = [long, short].map((axis) => tapsAlong(size < sourceSide ? axis / size : 0, level));
  return { level, angle, along, across };
}

/** A tent of an even number of taps a source pixel apart, which cancels one-pixel stripes exactly. */
function tapsAlong(footprint: number, level: number): Tap[] {
  const wanted = Math.sqrt(footprint ** 2 - (level > 0 ? HALVING_BLUR : 0));
  if (!(wanted > MAX_UNFILTERED)) return [[0, 1]];
  // The first two move apart gradually, so that no seam shows where filtering begins.
  const spacing = Math.min(1, Math.sqrt(wanted ** 2 - MAX_UNFILTERED ** 2)) / footprint;
  // Bilinear sampling adds width of its own, so two taps serve up to 2, and four up to 2.8.
  const radius = Math.max(1.5, Math.min(wanted - 0.3, 2 * wanted - 2.5));
  const half = Math.ceil(radius - 0.5);
  const taps: Tap[] = [];
  for (let step = 0.5 - half; step < half; step++) {
    taps.push([step * spacing, (radius - Math.abs(step)) / (half * (2 * radius - half))]);
  }
  return taps;
}
