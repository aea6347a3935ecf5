// What documents lie on. Each painter gives an RGB image of the photo's size.
import { blankImage } from './print.mjs';

function paint(width, height, colourAt) {
  const image = blankImage(width, height, [0, 0, 0]);
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i += 3) colourAt(x, y, image.data, i);
  }
  return image;
}

/** Smooth noise from -1 to 1, with about one feature to a unit. */
function valueNoise({ between }) {
  const table = Float32Array.from({ length: 4096 }, () => between(-1, 1));
  return (x, y) => {
    const [column, row] = [Math.floor(x), Math.floor(y)];
    const [across, down] = [x - column, y - row];
    const at = (step) => table[(column + 67 * row + step) & 4095];
    return (at(0) + across * (at(1) - at(0))) * (1 - down) + (at(67) + across * (at(68) - at(67))) * down;
  };
}

/** Plain, grained, or ruled into planks or tiles, with a relief of `depth` levels. */
function surface(roll, width, height, colour, depth) {
  const noise = valueNoise(roll);
  const [angle, unit] = [roll.between(0, Math.PI), Math.max(width, height) / 640];
  const [cos, sin] = [Math.cos(angle) / unit, Math.sin(angle) / unit];
  const [grain, pitch] = [roll.between(2, 9), roll.between(50, 170)];
  const seam = (at) => ((at + 9000) % pitch < 2.5 ? -3 : 0);
  const relief = roll.pick([
    () => 0,
    (u, v) => noise(u / grain, v / grain),
    (u, v) => noise(u / 150, v / grain),
    (u, v) => noise(u / 150, v / grain) / 2 + noise(0, Math.floor((v + 9000) / pitch)) + seam(v),
    (u, v) => noise(u / 30, v / 30) / 2 + Math.min(seam(u), seam(v)),
  ]);
  return paint(width, height, (x, y, data, i) => {
    const change = depth * relief(cos * x + sin * y, cos * y - sin * x);
    for (let c = 0; c < 3; c++) data[i + c] = colour[c] + change;
  });
}

/** Pens, books and saucers. None is white and of a page's size, which would be a second right answer. */
function scatterThings({ between, chance, pick }, { data, width, height }, count) {
  const side = Math.max(width, height);
  for (let n = 0; n < count; n++) {
    const [centreX, centreY, angle] = [between(0, width), between(0, height), between(0, Math.PI)];
    const long = side * between(0.03, 0.18);
    const [short, isRound] = [chance(0.4) ? side * 0.008 : long * between(0.3, 1), chance(0.3)];
    const top = pick(isRound || short < 0.03 * side ? [120, 255] : [120, 200]);
    const colour = [0, 1, 2].map(() => between(10, top));
    const [cos, sin, reach] = [Math.cos(angle), Math.sin(angle), Math.ceil(1.5 * long)];
    for (let y = Math.max(0, Math.floor(centreY) - reach); y < Math.min(height, centreY + reach); y++) {
      for (let x = Math.max(0, Math.floor(centreX) - reach); x < Math.min(width, centreX + reach); x++) {
        const u = (cos * (x - centreX) + sin * (y - centreY)) / long;
        const v = (cos * (y - centreY) - sin * (x - centreX)) / short;
        if (isRound ? u * u + v * v < 1 : u * u < 1 && v * v < 1) data.set(colour, 3 * (y * width + x));
      }
    }
  }
}

function tinted({ between }, level, spread) {
  return [0, 1, 2].map(() => level + between(-spread, spread));
}

export const GROUNDS = {
  dark: (roll, { width, height }) =>
    surface(roll, width, height, tinted(roll, roll.between(25, 110), 20), roll.between(3, 14)),

  /** 8 to 45 levels darker than the paper, or as bright and of another tint. */
  light(roll, { width, height, paper }) {
    const [drop, tint] = [roll.between(8, 45), roll.between(8, 16)];
    const colour = roll.chance(0.25)
      ? [paper[0] + tint / 2, paper[1], paper[2] - 1.5 * tint]
      : paper.map((level) => level - drop);
    return surface(roll, width, height, colour, roll.between(1, 4));
  },

  cluttered(roll, { width, height }) {
    const image = surface(roll, width, height, tinted(roll, roll.between(60, 180), 30), roll.between(5, 20));
    scatterThings(roll, image, roll.between(8, 40));
    return image;
  },

  /** One of `photos`, which are RGB, stretched to cover the frame. */
  photo(roll, { width, height, photos }) {
    const photo = roll.pick(photos);
    const scale = Math.min(photo.width / width, photo.height / height);
    return paint(width, height, (x, y, data, i) => {
      const at = 3 * (Math.floor(y * scale) * photo.width + Math.floor(x * scale));
      for (let c = 0; c < 3; c++) data[i + c] = photo.data[at + c];
    });
  },
};
