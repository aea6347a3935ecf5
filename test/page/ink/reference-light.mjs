// The light on a page, and the scan that is made with it, slowly and obviously. An image is `{ data, width, height }`.
import { at, paint, referenceBoxReduce, referenceMorphology } from '../../image/reference/neighbourhoods.mjs';

const { floor, max, min } = Math;
const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

export const placeOf = ({ width }, i) => [i % width, floor(i / width)];
export const isAlike = (level, other) => Math.abs(level - other) <= other / 4 + 4;
export const mapped = (image, change) => ({ ...image, data: image.data.map(change) });

/** Lists of four-connected cells, from seeds in raster order. No cell is in two. */
export function areasOf(image, isSeed, belongs) {
  const [areas, taken] = [[], new Set()];
  for (const seed of image.data.keys()) {
    if (taken.has(seed) || !isSeed(seed)) continue;
    const area = [seed];
    taken.add(seed);
    for (const from of area) {
      const [x, y] = placeOf(image, from);
      for (const [u, v] of SIDES.map(([dx, dy]) => [x + dx, y + dy])) {
        const i = v * image.width + u;
        if (u < 0 || v < 0 || u === image.width || v === image.height || taken.has(i) || !belongs(i, seed))
          continue;
        taken.add(i);
        area.push(i);
      }
    }
    areas.push(area);
  }
  return areas;
}

function spillLevels(image) {
  const { data, width, height } = image;
  const inner = [...data.keys()].filter((i) => {
    const [x, y] = placeOf(image, i);
    return x > 0 && y > 0 && x < width - 1 && y < height - 1;
  });
  const spill = data.slice();
  for (const i of inner) spill[i] = max(data[i], min(spill[i - 1], spill[i - width]));
  for (const i of inner.reverse()) spill[i] = max(data[i], min(spill[i], spill[i + 1], spill[i + width]));
  return spill;
}

function whiteOf(grounds, levels) {
  const least = levels.slice().sort().reverse()[Math.ceil(levels.length / 5) - 1];
  const means = grounds.map(({ data }) => {
    const lightest = data.filter((_, i) => levels[i] >= least);
    return floor(lightest.reduce((sum, level) => sum + level, 0) / lightest.length);
  });
  return means.map((mean) => max(mean, floor((60 * max(1, ...means)) / 100) + 1));
}

function printedOf(grounds, closing, white) {
  const [ground, paper] = [grounds[grounds.length >> 1], white[grounds.length >> 1]];
  const levels = ground.data;
  const neutral = mapped(ground, (_, i) => {
    const shares = grounds.map(({ data }, c) => floor((256 * (data[i] + 8)) / (white[c] + 8)));
    return floor((100 * min(...shares)) / max(...shares));
  });
  const printed = mapped(neutral, (percent) => (percent < 50 ? 255 : 0));
  const mark = (area) => area.forEach((i) => (printed.data[i] = 255));

  const [spill, neutralSpill] = [spillLevels(ground), spillLevels(neutral)];
  const isOdd = (i) =>
    100 * levels[i] < max(88 * spill[i], 18 * paper) || neutral.data[i] < max(74, neutralSpill[i] - 5);
  const isOnRim = (i) => {
    const [x, y] = placeOf(ground, i);
    return grounds.some((plane) =>
      SIDES.some(([u, v]) => 100 * plane.data[i] < 88 * at(plane, x + 3 * u, y + 3 * v)),
    );
  };
  for (const area of areasOf(ground, isOdd, isOdd))
    if (area.filter(isOnRim).length ** 2 >= 3 * area.length) mark(area);

  const bases = spillLevels(mapped(closing, (level) => 255 - level)).map((level) => 255 - level);
  const isMark = (i) => 100 * closing.data[i] > 140 * (bases[i] + 8) && isAlike(levels[i], bases[i]);
  for (const band of areasOf(ground, isMark, (i, seed) => isAlike(levels[i], levels[seed])))
    if (band.filter(isMark).length >= max(8, floor(band.length / 200))) mark(band);

  const isCover = printed.data.filter(Boolean).length > levels.length / 2;
  if (isCover) mark([...levels.keys()].filter((i) => 100 * levels[i] < 80 * paper));
  return printed;
}

/** Gaps are NaN. */
function filled(image, otherwise) {
  const { data, width, height } = image;
  if (data.length === 1) return mapped(image, (level) => (Number.isNaN(level) ? otherwise : level));
  const meanAt = (x, y) => {
    const known = [0, 1, 2, 3]
      .map((i) => at(image, 2 * x + (i % 2), 2 * y + (i >> 1)))
      .filter(Number.isFinite);
    return Math.round(known.reduce((sum, level) => sum + level, 0) / known.length);
  };
  const half = filled(paint(Math.ceil(width / 2), Math.ceil(height / 2), meanAt, Float32Array), otherwise);
  return mapped(image, (level, i) => {
    if (!Number.isNaN(level)) return level;
    const [[x, u], [y, v]] = placeOf(image, i).map((place) => [
      place >> 1,
      (place >> 1) + (place % 2 ? 1 : -1),
    ]);
    return Math.round((9 * at(half, x, y) + 3 * at(half, u, y) + 3 * at(half, x, v) + at(half, u, v)) / 16);
  });
}

export function referenceLighting(planes) {
  const { width, height } = planes[0];
  const factor = min(width, height, max(4, Math.ceil(max(width, height) / 320)));
  const closings = planes.map((plane) => {
    const [means] = referenceBoxReduce({ ...plane, channels: 1, stride: width }, factor, { rowsPerCell: 4 });
    return referenceMorphology(referenceMorphology(means, 2, max), 2, min);
  });
  const grounds = closings.map((closing) => referenceMorphology(closing, 1, min));
  const white = whiteOf(grounds, grounds[planes.length >> 1].data);
  const gaps = referenceMorphology(printedOf(grounds, closings[planes.length >> 1], white), 1, max);
  return grounds.map((ground, c) => {
    const data = Float32Array.from(ground.data, (level, i) => (gaps.data[i] ? NaN : level));
    return { factor, ground, light: filled({ ...ground, data }, white[c]) };
  });
}

export function referenceEvenLight(planes) {
  return referenceLighting(planes).map(({ factor, light }, c) => {
    const gainOf = (x, y) => floor((256 * 25500) / (93 * max(32, at(light, x, y))));
    const between = (place) => [
      floor((place - (factor >> 1)) / factor),
      (place + factor - (factor >> 1)) % factor,
    ];
    return mapped(planes[c], (level, i) => {
      const [[x, right], [y, down]] = placeOf(planes[c], i).map(between);
      const [upper, lower] = [y, y + 1].map((row) => {
        const slope = Math.trunc((256 * (gainOf(x + 1, row) - gainOf(x, row))) / factor);
        return gainOf(x, row) + floor((right * slope) / 256);
      });
      const gain = upper + Math.round(((lower - upper) * floor((down * 2 ** 15) / factor)) / 2 ** 15);
      return min(255, Math.round((level * gain) / 256));
    });
  });
}

/** Changes the planes in place. */
export function referenceHideSlivers(planes) {
  const { width, height } = planes[0];
  const [least, most] = [0.25, 1.5].map((percent) =>
    min(Math.ceil((max(width, height) * percent) / 100), min(width, height) >> 3),
  );
  const hide = (start, step) => {
    const line = Array.from({ length: most + 1 }, (_, depth) => start + depth * step);
    const depth = max(
      least,
      line.findIndex((i, k) => k >= least && planes.every(({ data }) => data[i] >= 230)),
    );
    for (const { data } of planes) for (const i of line.slice(0, depth)) data[i] = data[line[depth]];
  };
  for (let y = 0; y < height; y++) {
    hide(y * width, 1);
    hide(y * width + width - 1, -1);
  }
  for (let x = 0; x < width; x++) {
    hide(x, width);
    hide((height - 1) * width + x, -width);
  }
}
