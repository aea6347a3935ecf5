import pattern from '../../../ts/ops/orb/pattern.json' with { type: 'json' };
import { cropImage, makeImage, roundHalfEven } from '../../image/reference/basics.mjs';
import { referenceCorners } from '../../fast/reference.mjs';
import { openCvResponse } from './harris.mjs';
import { referenceResize } from '../../image/reference/resize.mjs';
import { referenceView } from '../../image/reference/view.mjs';

const f32 = Math.fround;
const EDGE = 31;
const HALF_WIDTHS = [15, 15, 15, 15, 14, 14, 14, 13, 13, 12, 11, 10, 9, 8, 6, 3];
const TAPS = [0.21610594, 0.19071282, 0.13107488, 0.07015932].map(f32);
const ARCTANGENT = [-0.04432655554792128, 0.1555786518463281, -0.3258083974640975, 0.9997878412794807].map(
  (coefficient) => f32(f32(coefficient) * f32(180 / Math.PI)),
);

function quotas(total, levels, factor) {
  const shrink = f32(1 / factor);
  let share = f32(f32(total * f32(1 - shrink)) / f32(1 - f32(shrink ** levels)));
  const shares = [];
  for (; shares.length < levels - 1; share = f32(share * shrink)) shares.push(roundHalfEven(share));
  return [...shares, Math.max(0, total - shares.reduce((sum, value) => sum + value, 0))];
}

const strongestFirst = (points) => [...points].sort((a, b) => b.score - a.score);

function retain(points, count) {
  if (count === 0) return [];
  const least = strongestFirst(points)[count - 1]?.score ?? -Infinity;
  return points.filter(({ score }) => score >= least);
}

/** Every cell's best come first, then every cell's second best, and so on. */
function deal(points, count, image) {
  const [width, height] = [image.width - 2 * EDGE, image.height - 2 * EDGE];
  const side = Math.floor(Math.sqrt((2 * width * height) / count)) + 1;
  const part = (position, length) => Math.floor(((position - EDGE) * Math.ceil(length / side)) / length);
  const dealt = new Map();
  const ranked = strongestFirst(points).map((point) => {
    const cell = `${part(point.x, width)} ${part(point.y, height)}`;
    dealt.set(cell, (dealt.get(cell) ?? 0) + 1);
    return { point, rank: dealt.get(cell) };
  });
  ranked.sort((a, b) => a.rank - b.rank);
  const chosen = new Set(ranked.slice(0, count).map(({ point }) => point));
  return points.filter((point) => chosen.has(point));
}

function orientation({ data, width }, x, y) {
  let [across, down] = [0, 0];
  for (let v = -15; v <= 15; v++) {
    for (let u = -HALF_WIDTHS[Math.abs(v)]; u <= HALF_WIDTHS[Math.abs(v)]; u++) {
      across += u * data[(y + v) * width + x + u];
      down += v * data[(y + v) * width + x + u];
    }
  }
  const lengths = [Math.abs(across), Math.abs(down)];
  const ratio = f32(Math.min(...lengths) / f32(Math.max(...lengths) + 2.220446e-16));
  let angle = f32(ARCTANGENT.reduce((sum, next) => f32(f32(sum * f32(ratio * ratio)) + next)) * ratio);
  if (lengths[1] > lengths[0]) angle = f32(90 - angle);
  if (across < 0) angle = f32(180 - angle);
  return down < 0 ? f32(360 - angle) : angle;
}

/** Only pixels at least three inside the image are right, and no other is used. */
function blur({ data, width, height }) {
  const rows = new Float32Array(data.length).map((_, at) => {
    let sum = 0;
    for (let i = -3; i <= 3; i++) sum = f32(sum + f32(TAPS[Math.abs(i)] * (data[at + i] ?? 0)));
    return sum;
  });
  return makeImage(width, height, (x, y) => {
    const row = (i) => rows[(y + i) * width + x] ?? 0;
    let sum = f32(TAPS[0] * row(0));
    for (let i = 1; i <= 3; i++) sum = f32(sum + f32(TAPS[i] * f32(row(i) + row(-i))));
    return roundHalfEven(sum);
  });
}

/** For each bit of a descriptor at this angle, the offsets of the two pixels that it compares. */
export function samplePairs(angle) {
  const radians = f32(angle * f32(Math.PI / 180));
  const [cosine, sine] = [f32(Math.cos(radians)), f32(Math.sin(radians))];
  const turned = (u, v) => [
    roundHalfEven(f32(f32(u * cosine) - f32(v * sine))),
    roundHalfEven(f32(f32(u * sine) + f32(v * cosine))),
  ];
  return pattern.pairs.map(([u0, v0, u1, v1]) => [turned(u0, v0), turned(u1, v1)]);
}

function describe({ data, width }, x, y, angle) {
  const sample = ([across, down]) => data[(y + down) * width + x + across];
  const bytes = Array(32).fill(0);
  samplePairs(angle).forEach(([first, second], i) => {
    if (sample(first) < sample(second)) bytes[i >> 3] |= 1 << (i % 8);
  });
  return bytes;
}

/** Only the part of the image that bears on them is searched: the ring, and a pixel for suppression. */
function innerCorners(image, threshold) {
  const skip = EDGE - 4;
  const [width, height] = [image.width, image.height].map((side) => Math.max(0, side - 2 * skip));
  return referenceCorners(cropImage(image, { x: skip, y: skip, width, height }), threshold, true)
    .map(({ x, y, score }) => ({ x: x + skip, y: y + skip, score }))
    .filter(({ x, y }) => x >= EDGE && y >= EDGE && x < image.width - EDGE && y < image.height - EDGE);
}

function chooseKeypoints(image, mask, quota, { threshold = 20, spread = false }) {
  const corners = innerCorners(image, threshold).filter(({ x, y }) => !mask || mask.data[y * mask.width + x]);
  const byHarris = (points) => points.map(({ x, y }) => ({ x, y, score: openCvResponse(image, x, y) }));
  return spread ? deal(byHarris(corners), quota, image) : retain(byHarris(retain(corners, 2 * quota)), quota);
}

const whiteFrom = (least, mask) => ({ ...mask, data: mask.data.map((value) => (value >= least ? 255 : 0)) });

/** `vision.orb` for a grey image and a grey mask. */
export function referenceOrb(source, options = {}) {
  const { maxFeatures = 500, levels = 8, scaleFactor = 1.2 } = options;
  const { image: base, toSource } = referenceView(source, options);
  const [origin, step] = [toSource(0, 0), toSource(1, 1)];
  const enlargement = Math.max(step[0] - origin[0], step[1] - origin[1]);
  let image = base;
  let mask = options.mask && referenceView(whiteFrom(1, options.mask), options).image;

  const features = quotas(maxFeatures, levels, f32(scaleFactor)).flatMap((quota, level) => {
    const scale = f32(f32(scaleFactor) ** level);
    const [width, height] = [base.width, base.height].map((side) =>
      roundHalfEven(f32(side * f32(1 / scale))),
    );
    image = referenceResize(image, { width, height });
    mask &&= whiteFrom(255, referenceResize(mask, { width, height }));
    const keypoints = chooseKeypoints(image, mask, quota, options);
    const blurred = keypoints.length > 0 && blur(image);
    return keypoints.map((point) => {
      const [x, y] = toSource(f32(point.x * scale), f32(point.y * scale));
      const angle = orientation(image, point.x, point.y);
      const descriptor = describe(blurred, point.x, point.y, angle);
      return { x, y, score: point.score, level, angle, size: 31 * scale * enlargement, descriptor };
    });
  });

  const column = (name, Type = Float32Array) => [name, Type.from(features, (feature) => feature[name])];
  return {
    count: features.length,
    ...Object.fromEntries(['x', 'y', 'score', 'angle', 'size'].map((name) => column(name))),
    ...Object.fromEntries([column('level', Uint8Array)]),
    descriptors: Uint8Array.from(features.flatMap(({ descriptor }) => descriptor)),
  };
}
