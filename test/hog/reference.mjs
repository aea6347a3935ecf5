import { pixelAt, roundHalfEven } from '../image/reference/basics.mjs';
import { referenceResize } from '../image/reference/resize.mjs';

const pair = (extent) => (Array.isArray(extent) ? extent : [extent, extent]);
const range = (count) => Array.from({ length: count }, (_, i) => i);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const fits = (whole, part, step) => Math.max(0, Math.floor((whole - part) / step) + 1);
const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));

function withDefaults(options) {
  const { variant = 'opencv', cellSize = 8, blockSize = 16, blockStride = 8 } = options;
  const [cell, block, stride] = [cellSize, blockSize, blockStride].map(pair);
  return {
    ...{ bins: 9, signed: false, norm: 'l2-hys', clip: 0.2, borderValue: 0 },
    gamma: variant === 'opencv',
    border: variant === 'opencv' ? 'reflect' : 'replicate',
    sigma: (block[0] + block[1]) / 8,
    ...options,
    ...{ variant, cell, block, stride },
  };
}

/** OpenCV's approximate arctangent, in degrees from 0 to 360. */
function fastAtan2(y, x) {
  const r = Math.min(Math.abs(x), Math.abs(y)) / (Math.max(Math.abs(x), Math.abs(y)) + 2.220446e-16);
  const radians =
    0.9997878412794807 * r -
    0.3258083974640975 * r ** 3 +
    0.1555786518463281 * r ** 5 -
    0.04432655554792128 * r ** 7;
  let angle = (radians * 180) / Math.PI;
  if (Math.abs(y) > Math.abs(x)) angle = 90 - angle;
  if (x < 0) angle = 180 - angle;
  return y < 0 ? 360 - angle : angle;
}

export function aclPhase(gx, gy, signed) {
  const degrees = (Math.atan2(gy, gx) * 180) / Math.PI;
  if (signed) return Math.round((((degrees + 360) % 360) * 256) / 360) % 256;
  // Axes and diagonals are exact, and no other gradient of bytes comes this close to a whole degree.
  return Math.floor((degrees < 0 ? degrees + 180 : degrees) + 1e-9);
}

/** Gives, for any pixel in or around the image, its magnitude and its direction in bins. */
function votesOf(image, { variant, gamma, signed, bins, border, borderValue, phaseOf = aclPhase }) {
  const tone = (x, y) => {
    const level = pixelAt(image, x, y, border, borderValue);
    if (!gamma) return level;
    return variant === 'opencv' ? Math.fround(Math.sqrt(level)) : Math.round(Math.sqrt(255 * level));
  };
  return remembered((x, y) => {
    const [gx, gy] = [tone(x + 1, y) - tone(x - 1, y), tone(x, y + 1) - tone(x, y - 1)];
    const magnitude = Math.sqrt(gx * gx + gy * gy);
    if (variant === 'opencv') return [magnitude, (fastAtan2(gy, gx) * bins) / (signed ? 360 : 180) - 0.5];
    return [Math.round(magnitude), (phaseOf(gx, gy, signed) * bins) / (signed ? 255 : 180) + 0.5];
  });
}

function remembered(valueAt) {
  const known = new Map();
  return (x, y) => {
    const key = y * 2 ** 16 + x;
    if (!known.has(key)) known.set(key, valueAt(x, y));
    return known.get(key);
  };
}

function histogram(voteAt, bins, left, top, weightsAcross, weightsDown) {
  const totals = Array(bins).fill(0);
  weightsDown.forEach((down, y) => {
    weightsAcross.forEach((across, x) => {
      if (across * down === 0) return;
      const [magnitude, direction] = voteAt(left + x, top + y);
      const bin = Math.floor(direction);
      totals[(bin + bins) % bins] += across * down * magnitude * (1 - (direction - bin));
      totals[(bin + 1) % bins] += across * down * magnitude * (direction - bin);
    });
  });
  return totals;
}

function normalised(values, { variant, norm, clip }) {
  const divided = (vector, by) => vector.map((value) => value / by);
  const length = (vector) => Math.sqrt(sum(vector.map((value) => value * value)));
  const floor = 0.1 * values.length;
  if (norm === 'l1')
    return divided(values, (variant === 'acl' ? Math.sqrt(sum(values)) : sum(values)) + floor);
  const unit = divided(values, length(values) + floor);
  if (norm === 'l2') return unit;
  const capped = unit.map((value) => Math.min(value, clip));
  return divided(capped, length(capped) + 0.001);
}

/** The values of `valuesAt(x, y)` over a grid, column by column for OpenCV and row by row otherwise. */
function inOrder(variant, across, down, valuesAt) {
  const values = [];
  for (let i = 0; i < across * down; i++) {
    const [x, y] =
      variant === 'opencv' ? [Math.floor(i / down), i % down] : [i % across, Math.floor(i / across)];
    for (const value of valuesAt(x, y)) values.push(value);
  }
  return values;
}

/** Gives the descriptor of any window in or around the image. */
function windowsOf(image, settings) {
  const { variant, bins, sigma, cell, block, stride } = settings;
  const voteAt = votesOf(image, settings);
  const [across, down] = [0, 1].map((axis) =>
    range(block[axis] / cell[axis]).map((index) =>
      range(block[axis]).map((pixel) => {
        if (variant === 'acl') return Math.floor(pixel / cell[axis]) === index ? 1 : 0;
        const gaussian = Math.exp(-((pixel - block[axis] / 2) ** 2) / (2 * sigma ** 2));
        return gaussian * Math.max(0, 1 - Math.abs((pixel + 0.5) / cell[axis] - 0.5 - index));
      }),
    ),
  );
  const blockAt = remembered((left, top) => {
    const cellAt = (x, y) => histogram(voteAt, bins, left, top, across[x], down[y]);
    return normalised(inOrder(variant, across.length, down.length, cellAt), settings);
  });
  return (left, top, width, height) =>
    inOrder(variant, fits(width, block[0], stride[0]), fits(height, block[1], stride[1]), (x, y) =>
      blockAt(left + x * stride[0], top + y * stride[1]),
    );
}

/** What `hog` gives for a grey image. */
export function referenceHog(image, options = {}) {
  const settings = withDefaults(options);
  const { bins, cell, block, stride } = settings;
  const result = {
    descriptor: Float32Array.from(windowsOf(image, settings)(0, 0, image.width, image.height)),
    blocksX: fits(image.width, block[0], stride[0]),
    blocksY: fits(image.height, block[1], stride[1]),
    blockLength: (block[0] / cell[0]) * (block[1] / cell[1]) * bins,
  };
  if (!options.cells) return result;
  const [cellsX, cellsY] = [Math.floor(image.width / cell[0]), Math.floor(image.height / cell[1])];
  const [voteAt, ones] = [votesOf(image, settings), cell.map((side) => Array(side).fill(1))];
  const cells = inOrder('acl', cellsX, cellsY, (x, y) =>
    histogram(voteAt, bins, x * cell[0], y * cell[1], ...ones),
  );
  return { ...result, cells: Float32Array.from(cells), cellsX, cellsY };
}

/** Every window of a grey image at one scale, in raster order, whatever its score. */
export function referenceScores(image, model, { stride = 8, padding = 0 } = {}) {
  const settings = withDefaults(model);
  const [window, step] = [pair(model.windowSize), pair(stride)];
  const [xs, ys] = [image.width, image.height].map((side, axis) => {
    const unit = gcd(step[axis], settings.stride[axis]);
    const margin = Math.ceil(pair(padding)[axis] / unit) * unit;
    return range(fits(side + 2 * margin, window[axis], step[axis])).map((i) => i * step[axis] - margin);
  });
  const descriptorAt = windowsOf(image, settings);
  const scoreAt = (x, y) =>
    model.bias + sum(descriptorAt(x, y, ...window).map((value, i) => value * model.weights[i]));
  return ys.flatMap((y) => xs.map((x) => ({ x, y, score: scoreAt(x, y) })));
}

/** Every window at every scale, whatever its score, as a box that is clipped to the image. */
export function referenceWindows(image, model, { scaleFactor = 1.05, ...options } = {}) {
  const window = pair(model.windowSize);
  const boxes = [];
  for (let scale = 1; ; scale *= scaleFactor) {
    const [width, height] = [image.width, image.height].map((side) => roundHalfEven(side / scale));
    if (scale > 1 && (width < window[0] || height < window[1])) break;
    for (const { x, y, score } of referenceScores(
      referenceResize(image, { width, height }),
      model,
      options,
    )) {
      const [left, top, across, down] = [x, y, ...window].map((length) => roundHalfEven(length * scale));
      const box = { x: Math.max(left, 0), y: Math.max(top, 0) };
      box.width = Math.min(left + across, image.width) - box.x;
      box.height = Math.min(top + down, image.height) - box.y;
      if (box.width > 0 && box.height > 0) boxes.push({ ...box, score });
    }
  }
  return boxes;
}
