// The page kernels and `binarize`, slowly and obviously. An image is `{ data, width, height }`, in grey.
import {
  at,
  clamp,
  paint,
  referenceBoxReduce,
  referenceMorphology,
} from '../image/reference/neighbourhoods.mjs';

function convolve(image, x, y, across, down) {
  const reach = across.length >> 1;
  let sum = 0;
  down.forEach((v, j) => across.forEach((u, i) => (sum += u * v * at(image, x + i - reach, y + j - reach))));
  return sum;
}

const binomial = (image, x, y) => convolve(image, x, y, [1, 2, 1], [1, 2, 1]);

export function referenceEdges(planes, threshold) {
  const { width, height } = planes[0];
  const [smooth, differ] = [
    [1, 4, 6, 4, 1],
    [-1, -2, 0, 2, 1],
  ];
  const opponents = (x, y, across, down) => {
    const [red, green = red, blue = red] = planes.map((plane) => convolve(plane, x, y, across, down));
    const magenta = (red + blue) >> 1;
    return [(magenta + green) >> 2, red - blue - ((red - blue) >> 2), (green - magenta) >> 1];
  };
  const gradients = Array.from({ length: width * height }, (_, i) => {
    const [x, y] = [i % width, Math.floor(i / width)];
    const downs = opponents(x, y, smooth, differ);
    return opponents(x, y, differ, smooth)
      .map((across, c) => {
        const sizes = [Math.abs(across), Math.abs(downs[c])];
        return { across, down: downs[c], size: Math.max(...sizes) + (Math.min(...sizes) >> 1) };
      })
      .reduce((best, next) => (next.size > best.size ? next : best));
  });
  const thinned = (axis) => (x, y) => {
    if (Math.min(x, y, width - 1 - x, height - 1 - y) < 3) return 0;
    const i = y * width + x;
    const { across, down, size } = gradients[i];
    const step = Math.abs(across) > Math.abs(down) ? 1 : width;
    const isEdge = size >= threshold && size > gradients[i - step].size && size >= gradients[i + step].size;
    return isEdge ? gradients[i][axis] : 0;
  };
  const [across, down] = ['across', 'down'].map(
    (axis) => paint(width, height, thinned(axis), Int16Array).data,
  );
  return { width, height, across, down };
}

/** Floods each dark area from its abrupt edge, and lifts it to the paper's level unless it is too large or has print. */
export function referenceLiftSolidInk({ data, width, height }, brightest, cells, ratio, share) {
  const paper = new Map();
  const isAbrupt = (i) => data[i] < ratio * brightest.data[i];
  for (const seed of data.keys()) {
    if (!isAbrupt(seed) || paper.has(seed)) continue;
    const area = [seed];
    paper.set(seed, brightest.data[seed]);
    let isOpen = false;
    for (const from of area) {
      const [x, y] = [from % width, Math.floor(from / width)];
      for (const [u, v] of [
        [x - 1, y],
        [x + 1, y],
        [x, y - 1],
        [x, y + 1],
      ]) {
        const i = v * width + u;
        if (u < 0 || v < 0 || u === width || v === height) isOpen = true;
        else if (!paper.has(i)) {
          const isAlike = data[i] <= 1.25 * data[from] + 4 && data[i] < (ratio + 0.15) * paper.get(from);
          const isInShadow = brightest.data[i] > 40 && brightest.data[i] < (ratio + 0.15) * paper.get(from);
          if (isAbrupt(i) ? isInShadow : !isAlike) continue;
          paper.set(i, isAbrupt(i) ? brightest.data[i] : paper.get(from));
          area.push(i);
        }
      }
    }
    const lowest = area.reduce((level, i) => Math.min(level, data[i]), 255);
    const printed = area.filter((i) => cells.data[i] < 0.75 * lowest - 6).length;
    const isBlank = printed <= area.length / 100 || area.length < 1000;
    if (isBlank && (isOpen ? data.length : area.length) <= share * data.length)
      for (const i of area) data[i] = paper.get(i);
  }
}

export function referenceNoise(image) {
  const { width, height } = image;
  const differences = Array.from({ length: 1000 }, (_, i) => {
    const [x, y] = [1 + ((i * 7919) % (width - 6)), 1 + Math.floor((i * (height - 2)) / 1000)];
    return width < 7 || height < 3 ? 0 : Math.abs(binomial(image, x, y) - binomial(image, x + 4, y));
  });
  return differences.sort((a, b) => a - b)[200];
}

export function referenceBinarize(image) {
  const { width, height } = image;
  const factor = Math.min(width, height, Math.max(2, Math.ceil(Math.max(width, height) / 640)));
  const [cells] = referenceBoxReduce({ ...image, channels: 1, stride: width }, factor, { rowsPerCell: 4 });
  const paper = referenceMorphology(referenceMorphology(cells, 3, Math.max), 4, Math.min);
  const brightest = referenceMorphology(paper, 3, Math.max);
  referenceLiftSolidInk(paper, brightest, cells, 0.32, 1);
  referenceLiftSolidInk(paper, brightest, cells, 0.45, 0.99);
  referenceLiftSolidInk(paper, brightest, cells, 0.62, 0.02);

  const noise = referenceNoise(image);
  const darkest = referenceMorphology(image, factor, Math.min);
  return paint(width, height, (x, y) => {
    const level = Math.max(16, at(paper, Math.floor(x / factor), Math.floor(y / factor)));
    const depth = level - at(darkest, x, y);
    const isInk =
      depth > (5 * level) >> 5 &&
      level - at(image, x, y) > (7 * depth) >> 4 &&
      level - (binomial(image, x, y) >> 4) > clamp(noise, level >> 4, (3 * level) >> 3);
    return isInk ? 0 : 255;
  });
}

/** For each of a probe's 23 places, its 26 cues and its change of colour. */
export function referenceProbe(colours, context) {
  const soften = (value, scale) => value / (Math.abs(value) + scale);
  const colour = (i) => colours.slice(3 * i, 3 * i + 3);
  const level = (i) => Math.log(0.3 * colour(i)[0] + 0.6 * colour(i)[1] + 0.1 * colour(i)[2]);
  const tint = (i) => {
    const [red, green, blue] = Array.from(colour(i), Math.log);
    return Math.abs(red - blue - context.warmth) + Math.abs(green - (red + blue) / 2 - context.green);
  };
  const shade = (i) => soften(level(i) - context.level, 0.15);
  const stain = (i) => soften(tint(i), 0.1);
  const rise = (i) => soften(level(i) - level(i - 1), 0.05);
  const fade = (i) => soften(tint(i - 1) - tint(i), 0.03);
  return Array.from({ length: 23 }, (_, place) => {
    const step = place + 4;
    const outside = Array.from({ length: place + 1 }, (_, back) => step - 2 - back);
    const around = (cue, offsets) => offsets.map((offset) => cue(step + offset));
    const cues = [
      ...context.common,
      Math.min(1, ...outside.map((i) => stain(i) + Math.abs(shade(i)) / 2)),
      Math.max(...outside.map((i, back) => 0.9 ** back * Math.abs(rise(i)))),
      ...around(rise, [-3, -2, -1, 0, 1, 2, 3, 4]),
      ...around(fade, [-1, 0, 1, 2]),
      ...around(shade, [-4, -2, 2, 4]),
      ...around(stain, [-4, -2, 2, 4]),
    ];
    return { cues, change: Math.hypot(...colour(step + 1).map((value, c) => value - colour(step - 1)[c])) };
  });
}
