// Renders a flat target before a background, as a hand-held camera would see it. Runs in Node and in pages.
import { seededRandom } from '../conformance/inputs.mjs';
import { inverse, mappedCorners, product, shift, stretch, turn } from '../geometry/reference/projective.mjs';

// Each pixel is the mean of four rays, spread over its area and over the time that the shutter is open.
const RAYS = [
  [-0.125, -0.375, -0.375],
  [0.375, -0.125, 0.125],
  [0.125, 0.375, -0.125],
  [-0.375, 0.125, 0.375],
];

/**
 * The homography of a target whose centre is at (x, y), turned by `angle`, and tilted by `tilt` about an axis
 * at the angle `axis`. The focal length is 1.1 times the frame's longer side.
 */
export function poseOf(target, frame, { x, y, scale, angle = 0, tilt = 0, axis = 0 }) {
  const focal = 1.1 * Math.max(frame.width, frame.height);
  const tilted = [1, 0, 0, 0, Math.cos(tilt), 0, 0, Math.sin(tilt) / focal, 1];
  const centred = product(stretch(scale), shift((1 - target.width) / 2, (1 - target.height) / 2));
  return product(shift(x, y), turn(axis), tilted, turn(angle - axis), centred);
}

/** `poseAt(t)` is the homography at t, from -0.5 to 0.5 of the exposure. `cover(u, v)` hides part of the target. */
export function render(
  target,
  background,
  poseAt,
  { cover, gain = 1, bias = 0, blur = 0, noise = 0, seed = 1 } = {},
) {
  const { width, height } = background;
  const light = new Float32Array(background.data);
  if (poseAt) for (const ray of RAYS) castRays(light, target, background, poseAt(ray[2]), ray, cover);
  defocus(light, width, blur);
  const data = new Uint8ClampedArray(light.length);
  let state = seededRandom(seed)() * 2 ** 31;
  for (let i = 0; i < data.length; i++) {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    const bell = ((state >>> 24) + ((state >>> 16) & 255) + ((state >>> 8) & 255) - 382.5) / 128;
    data[i] = gain * light[i] + bias + noise * bell;
  }
  return { data, width, height };
}

function castRays(light, target, background, pose, [offsetX, offsetY], cover) {
  const m = inverse(pose);
  const { data, width, height } = target;
  const corners = mappedCorners(pose, target);
  const [[left, right], [top, bottom]] = [background.width, background.height].map((length, axis) => [
    Math.max(0, Math.floor(Math.min(...corners.map((corner) => corner[axis])))),
    Math.min(length - 1, Math.ceil(Math.max(...corners.map((corner) => corner[axis])))),
  ]);
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const x = column + offsetX;
      const y = row + offsetY;
      const w = m[6] * x + m[7] * y + m[8];
      const u = (m[0] * x + m[1] * y + m[2]) / w;
      const v = (m[3] * x + m[4] * y + m[5]) / w;
      if (!(u >= 0 && v >= 0 && u < width - 1 && v < height - 1) || cover?.(u / width, v / height)) continue;
      const at = (v | 0) * width + (u | 0);
      const upper = data[at] + (data[at + 1] - data[at]) * (u - (u | 0));
      const lower = data[at + width] + (data[at + width + 1] - data[at + width]) * (u - (u | 0));
      const pixel = row * background.width + column;
      light[pixel] += (upper + (lower - upper) * (v - (v | 0)) - background.data[pixel]) / RAYS.length;
    }
  }
}

/** Blurs rows of this width in place, by a standard deviation of `blur`. */
export function defocus(light, width, blur) {
  for (let left = blur ** 2; left > 0; left -= 0.5) {
    for (const step of [1, width]) smooth(light, step, Math.min(left, 0.5) / 2);
  }
  return light;
}

function smooth(light, step, share) {
  const before = light.slice();
  for (let i = step; i < light.length - step; i++) {
    light[i] += share * (before[i - step] + before[i + step] - 2 * before[i]);
  }
}

const THIRDS = [(u) => u < 1 / 3, (_, v) => v > 2 / 3, (u) => u > 2 / 3, (u) => Math.abs(u - 0.5) < 1 / 6];

/**
 * 300 frames, each `{ image, truth }`, with no truth where the target is absent. Scale runs from 0.4
 * to 1.5 times `zoom`, tilt up to 45° and the angle all the way round, `speed` times over. The target is still
 * for frames 0–19 and 280–299 in the same pose, a third covered for 60–119, and absent for 170–189.
 */
export function* handHeld(target, background, { seed, speed = 1, zoom = 1, noise = 4, blur = 1.2 }) {
  const random = seededRandom(seed);
  const phases = Array.from({ length: 8 }, () => 2 * Math.PI * random());
  const poseAt = (frame) => {
    const t = 2 * Math.PI * speed * Math.min(Math.max((frame - 20) / 259, 0), 1);
    const wave = (index, cycles) => Math.sin(cycles * t + phases[index]);
    return poseOf(target, background, {
      x: background.width * (0.5 + 0.17 * wave(0, 3)),
      y: background.height * (0.5 + 0.17 * wave(1, 2)),
      scale: zoom * 0.4 * (1.5 / 0.4) ** (0.5 + 0.5 * wave(2, 2)),
      angle: phases[3] + t,
      tilt: (Math.PI / 4) * wave(4, 3),
      axis: phases[5] + 2 * t,
    });
  };
  for (let frame = 0; frame < 300; frame++) {
    const isStill = frame < 20 || frame >= 280;
    const isPresent = frame < 170 || frame >= 190;
    const t = isStill ? 0 : (2 * Math.PI * (frame - 20)) / 260;
    const image = render(target, background, isPresent && ((open) => poseAt(frame + open / 2)), {
      cover: frame >= 60 && frame < 120 ? THIRDS[seed % THIRDS.length] : undefined,
      gain: 0.85 + 0.35 * Math.sin(5 * t + phases[6]),
      bias: 15 * Math.sin(3 * t),
      blur: blur * (0.6 + 0.4 * Math.sin(4 * t + phases[7])),
      noise,
      seed: 1000 * seed + frame,
    });
    yield { image, truth: isPresent ? poseAt(frame) : undefined };
  }
}
