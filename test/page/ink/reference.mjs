// `binarize`, slowly and obviously. An image is `{ data, width, height }`, in grey.
import { at, clamp, paint, referenceMorphology } from '../../image/reference/neighbourhoods.mjs';
import { areasOf, isAlike, mapped, placeOf, referenceLighting } from './reference-light.mjs';

const { abs, floor, max, min } = Math;

function noiseOf(image) {
  const { width, height } = image;
  const row = (x, y) => at(image, x - 1, y) + 2 * at(image, x, y) + at(image, x + 1, y);
  const binomial = (x, y) => row(x, y - 1) + 2 * row(x, y) + row(x, y + 1);
  const differences = Array.from({ length: 1000 }, (_, i) => {
    const [x, y] = [1 + ((i * 7919) % (width - 6)), 1 + floor((i * (height - 2)) / 1000)];
    return width < 7 || height < 3 ? 0 : abs(binomial(x, y) - binomial(x + 4, y));
  });
  return differences.sort((a, b) => a - b)[200];
}

function solidCells(image, { factor, ground, light }, noise) {
  const levels = ground.data;
  const isDark = (i) => 100 * levels[i] < 78 * light.data[i];
  const hasPrint = (i) => {
    const [x, y] = placeOf(ground, i);
    return 10 * (at(image, x * factor + (y % factor), y * factor + (x % factor)) + noise + 6) < 7 * levels[i];
  };
  const areas = areasOf(ground, isDark, (i, seed) => isDark(i) && isAlike(levels[i], levels[seed]));
  const bearsPrint = (area, count = area.filter(hasPrint).length) =>
    count > area.length / 100 && count < area.length / 2;
  return new Set(areas.filter((area) => !bearsPrint(area)).flat());
}

function detailOf(image, x, y) {
  const reach = 1 + Math.round(max(image.width, image.height) / 2800);
  const step = max(reach - 1, 1);
  const mean = (a, b) => (a + b + 1) >> 1;
  const near = (right, down) => at(image, x + right, y + down);
  const [level, left, above] = [near(0, 0), near(-step, 0), near(0, -step)];
  const around = mean(...[-reach, reach].map((down) => mean(near(-reach, down), near(reach, down))));
  const [across, down] = [mean(left, near(step, 0)), mean(above, near(0, step))];
  return {
    smooth: mean(level, mean(across, down)),
    crisp: max(around - level, abs(left - level), abs(above - level)),
    sharp: max(0, min(255, max(level, 2 * level - around)) - (max(level, around, across, down) - level)),
  };
}

export function referenceBinarize(image) {
  const [{ factor, ground, light }] = referenceLighting([image]);
  const noise = noiseOf(image);
  const solid = solidCells(image, { factor, ground, light }, noise);
  const levels = ground.data.map((level, i) => max(16, solid.has(i) ? light.data[i] : level));
  const pixels = Array.from(image.data, (_, i) => {
    const [x, y] = placeOf(image, i);
    const cell =
      min(floor(y / factor), ground.height - 1) * ground.width + min(floor(x / factor), ground.width - 1);
    return { cell, ...detailOf(image, x, y) };
  });
  const greatest = (radius, measure) => {
    const cells = mapped(ground, () => 0);
    for (const pixel of pixels) {
      const share = floor((255 * measure(pixel)) / levels[pixel.cell]);
      cells.data[pixel.cell] = clamp(share, cells.data[pixel.cell], 255);
    }
    return referenceMorphology(cells, radius, max).data;
  };
  const depth = greatest(3, ({ cell, smooth }) => levels[cell] - smooth);
  const crispness = greatest(2, ({ crisp }) => crisp - noise);

  const isMarked = (i) => 100 * depth[i] > 13 * 255;
  const isBlurred = (i) => 100 * crispness[i] < 62 * depth[i] && !solid.has(i);
  const marked = [...depth.keys()]
    .filter((i) => isMarked(i) && !solid.has(i))
    .sort((a, b) => depth[b] - depth[a]);
  const printDepth = depth[marked[Math.ceil(marked.length / 4) - 1]];
  const pale = floor(min((80 * printDepth ** 2) / 25500, 0.55 * 255));
  const showsThrough = marked.filter((i) => depth[i] < pale && isBlurred(i)).length > marked.length / 5;

  return paint(image.width, image.height, (x, y) => {
    const { cell, smooth, sharp } = pixels[y * image.width + x];
    const [level, isDoubtful] = [levels[cell], showsThrough && isBlurred(cell)];
    const isInk =
      isMarked(cell) &&
      level - sharp > floor((level * depth[cell] * 33) / 25500) &&
      level - smooth > clamp(noise, floor(level / 10), floor((3 * level) / 8)) &&
      (!isDoubtful || (depth[cell] >= pale && level - smooth > floor((level * pale * 50) / 25500)));
    return isInk ? 0 : 255;
  });
}
