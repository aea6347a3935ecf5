// Films a flat target as a phone does: the lens blurs light, and only then come gamma, noise and sharpening.
import { inverse, mappedCorners } from '../../geometry/reference/projective.mjs';
import { defocus, render } from '../sequences.mjs';
import { place } from './camera.mjs';

const GAMMA = 2.2;
const LIGHT = Float32Array.from({ length: 256 }, (_, grey) => (grey / 255) ** GAMMA);
// Each pixel gathers this many rays along each side.
const RAYS = 6;

/** As `shoot`, for one subject. `flare` is light that is added everywhere, and `curve` the height of an S-shaped tone curve. */
export function shootByPhone(background, [{ target, ...placement }], effects) {
  const { blur, noise, seed, exposure = 0.8, flare = 0.01, curve = 0, sharpening = 0.5 } = effects;
  const { width, height } = background;
  const { matrix } = place(target, background, placement);
  const m = inverse(matrix);
  const light = Float32Array.from(background.data, (grey) => LIGHT[grey]);
  const [[left, right], [top, bottom]] = [width, height].map((length, axis) => {
    const places = mappedCorners(matrix, target).map((corner) => corner[axis]);
    return [Math.max(0, Math.floor(Math.min(...places))), Math.min(length - 1, Math.max(...places) + 1)];
  });
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const behind = light[row * width + column];
      for (let ray = 0; ray < RAYS ** 2; ray++) {
        const x = column + ((ray % RAYS) + 0.5) / RAYS - 0.5;
        const y = row + (Math.floor(ray / RAYS) + 0.5) / RAYS - 0.5;
        const w = m[6] * x + m[7] * y + m[8];
        const u = Math.round((m[0] * x + m[1] * y + m[2]) / w);
        const v = Math.round((m[3] * x + m[4] * y + m[5]) / w);
        if (u >= 0 && v >= 0 && u < target.width && v < target.height)
          light[row * width + column] += (LIGHT[target.data[v * target.width + u]] - behind) / RAYS ** 2;
      }
    }
  }
  const grey = defocus(light, width, blur)
    .map((value) => (exposure * value + flare) ** (1 / GAMMA))
    .map((level) => 255 * level - curve * Math.sin(2 * Math.PI * level));
  const { data } = render(undefined, { data: grey, width, height }, undefined, { noise, seed });
  const soft = defocus(Float32Array.from(data), width, 1.2);
  return { data: data.map((value, i) => value + sharpening * (value - soft[i])), width, height };
}

/** A phone of its own for each random number generator. */
export function somePhone(random) {
  const effects = {
    blur: 0.4 + 0.5 * random(),
    noise: 1.5 + 1.5 * random(),
    exposure: 0.5 + 0.4 * random(),
    flare: 0.03 * random(),
    curve: 20 * random(),
    sharpening: 0.8 * random(),
  };
  return (background, subjects, { seed }) => shootByPhone(background, subjects, { ...effects, seed });
}
