import { referencePyramid } from '../image/reference/pyramid.mjs';
import { referenceView } from '../image/reference/view.mjs';

const RING_X = [0, 1, 2, 3, 3, 3, 2, 1, 0, -1, -2, -3, -3, -3, -2, -1];
const RING_Y = [3, 3, 2, 1, 0, -1, -2, -3, -3, -3, -2, -1, 0, 1, 2, 3];

function strength({ data, width }, x, y) {
  const differences = RING_X.map((dx, k) => data[(y + RING_Y[k]) * width + x + dx] - data[y * width + x]);
  let best = -Infinity;
  for (let start = 0; start < 16; start++) {
    let [brighter, darker] = [Infinity, Infinity];
    for (let k = start; k < start + 9 && Math.max(brighter, darker) > best; k++) {
      brighter = Math.min(brighter, differences[k % 16]);
      darker = Math.min(darker, -differences[k % 16]);
    }
    best = Math.max(best, brighter, darker);
  }
  return best;
}

/** The corners of one grey image, as `{ x, y, score }` in raster order. */
export function referenceCorners(image, threshold, suppress) {
  const scores = new Uint8Array(image.data.length);
  const corners = [];
  for (let y = 3; y < image.height - 3; y++) {
    for (let x = 3; x < image.width - 3; x++) {
      const m = strength(image, x, y);
      if (m <= threshold) continue;
      scores[y * image.width + x] = m - 1;
      corners.push({ x, y, score: m - 1 });
    }
  }
  const beatsNeighbours = ({ x, y, score }) =>
    [-1, 0, 1].every((dy) =>
      [-1, 0, 1].every((dx) => (!dx && !dy) || score > scores[(y + dy) * image.width + x + dx]),
    );
  return suppress ? corners.filter(beatsNeighbours) : corners;
}

function clipped(region, { width, height }) {
  const [x, y] = [region.x, region.y].map((start) => Math.max(0, Math.floor(start)));
  const [right, bottom] = [Math.ceil(region.x + region.width), Math.ceil(region.y + region.height)];
  return { x, y, width: Math.min(right, width) - x, height: Math.min(bottom, height) - y };
}

/** The strongest corner of each cell, then the second strongest of each, and so on. */
function inRounds(ranked, count, area) {
  const side = Math.sqrt((2 * area.width * area.height) / count);
  const along = (offset, length) => Math.floor((offset * Math.ceil(length / side)) / length);
  const cells = ranked.map(
    ({ x, y }) => `${along(x - area.x, area.width)} ${along(y - area.y, area.height)}`,
  );
  const rounds = [];
  cells.forEach((cell, i) =>
    (rounds[cells.slice(0, i).filter((other) => other === cell).length] ??= []).push(ranked[i]),
  );
  return rounds.flat();
}

/** `vision.fast` for a grey image and a grey mask. */
export function referenceFast(source, options = {}) {
  const { threshold = 10, suppress = true, levels = 1, mask, maxCorners = Infinity } = options;
  const { image, toSource } = referenceView(source, options);
  const corners = referencePyramid(image, { levels })
    .flatMap((reduced, level) =>
      referenceCorners(reduced, threshold, suppress).map((corner) => {
        const [x, y] = toSource(corner.x * 2 ** level, corner.y * 2 ** level).map(Math.fround);
        return { x, y, score: corner.score, level };
      }),
    )
    .filter(({ x, y }) => !mask || mask.data[Math.round(y) * mask.width + Math.round(x)] !== 0);

  const ranked = [...corners].sort((a, b) => b.score - a.score);
  const area = options.region ? clipped(options.region, source) : { ...source, x: 0, y: 0 };
  const strongest = new Set(
    (options.spread && ranked.length > maxCorners ? inRounds(ranked, maxCorners, area) : ranked).slice(
      0,
      maxCorners,
    ),
  );
  const kept = corners.filter((corner) => strongest.has(corner));
  const column = (Type, name) => Type.from(kept, (corner) => corner[name]);
  return {
    count: kept.length,
    x: column(Float32Array, 'x'),
    y: column(Float32Array, 'y'),
    score: column(Float32Array, 'score'),
    level: column(Uint8Array, 'level'),
  };
}
