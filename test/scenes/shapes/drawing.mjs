// A grey picture to draw shapes on, with smooth edges. A shape is a function that gives the signed distance of a
// point from its outline, negative inside.
import { seededRandom } from '../../conformance/inputs.mjs';
import { grayPhoto } from '../../support/fixtures.mjs';
import { dice } from '../page/print.mjs';
import { defocus } from '../sequences.mjs';

const SIZES = [
  { width: 320, height: 240 },
  { width: 360, height: 480 },
  { width: 640, height: 480 },
];

export const disc =
  ({ x, y, radius }) =>
  (u, v) =>
    Math.sqrt((u - x) ** 2 + (v - y) ** 2) - radius;
export const outline = (shape, pen) => (u, v) => Math.abs(shape(u, v)) - pen / 2;

export function box({ x, y, length, breadth, angle }) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return (u, v) =>
    Math.max(
      Math.abs((u - x) * cos + (v - y) * sin) - length / 2,
      Math.abs((v - y) * cos - (u - x) * sin) - breadth / 2,
    );
}

export function ellipse({ x, y, length, breadth, angle }) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return (u, v) => {
    const [a, b] = [
      (2 * ((u - x) * cos + (v - y) * sin)) / length,
      (2 * ((v - y) * cos - (u - x) * sin)) / breadth,
    ];
    const reach = Math.hypot(a, b);
    return (reach * (reach - 1)) / (2 * Math.hypot(a / length, b / breadth));
  };
}

/** Its size and ground come from the seed. The ground is one of `photos` if there are any, or else a gentle slope. */
export async function startDrawing(seed, photos = []) {
  const random = seededRandom(seed);
  const roll = dice(random);
  const { width, height } = roll.pick(SIZES);
  const [ground, slope] = [roll.between(40, 215), roll.between(-30, 30)];
  const light =
    photos.length > 0
      ? Float32Array.from((await grayPhoto(roll.pick(photos), { width, height })).data)
      : new Float32Array(width * height).map((_, i) => ground + slope * ((i % width) / width - 0.5));
  return {
    ...roll,
    width,
    height,
    somewhere: (margin = 0) => ({
      x: roll.between(margin, width - margin),
      y: roll.between(margin, height - margin),
    }),
    /** A level that differs by `contrast` from what lies at a point. */
    against({ x, y }, contrast) {
      const level = light[Math.round(y) * width + Math.round(x)] ?? ground;
      return level + (level > 128 ? -contrast : contrast);
    },
    /** The shape lies within `reach` of the point. */
    paint(shape, { x, y }, reach, level) {
      for (let v = Math.max(0, Math.floor(y - reach)); v < Math.min(height, y + reach + 1); v++) {
        for (let u = Math.max(0, Math.floor(x - reach)); u < Math.min(width, x + reach + 1); u++) {
          const cover = Math.min(1, 0.5 - shape(u, v));
          if (cover > 0) light[v * width + u] += cover * (level - light[v * width + u]);
        }
      }
    },
    /** Both are standard deviations. */
    finish({ blur = 0, noise = 0 }) {
      const grain = () => 2 * noise * (random() + random() + random() - 1.5);
      const levels = Uint8ClampedArray.from(defocus(light, width, blur), (level) => level + grain());
      return { data: new Uint8Array(levels.buffer), width, height };
    },
  };
}
