// The page kernels, slowly and obviously. An image is `{ data, width, height }`, in grey.
import { at, paint } from '../image/reference/neighbourhoods.mjs';

function convolve(image, x, y, across, down) {
  const reach = across.length >> 1;
  let sum = 0;
  down.forEach((v, j) => across.forEach((u, i) => (sum += u * v * at(image, x + i - reach, y + j - reach))));
  return sum;
}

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

const soften = (value, scale) => value / (Math.abs(value) + scale);
const tintBetween = (a, b) => Math.abs(a.warmth - b.warmth) + Math.abs(a.green - b.green);
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);

function toneOf(colour) {
  const [red, green, blue] = colour.map((level) => level + 20);
  const level = Math.log(0.3 * red + 0.6 * green + 0.1 * blue);
  return { level, warmth: Math.log(red / blue), green: Math.log(green / Math.sqrt(red * blue)) };
}

/** The 26 cues of one of a probe's 23 places. */
function cuesOf(steps, page, paper, place) {
  const tone = (i) => toneOf(steps[i]);
  const shade = (i) => soften(tone(i).level - paper.level, 0.15);
  const stain = (i) => soften(tintBetween(tone(i), page), 0.1);
  const rise = (i) => soften(tone(i).level - tone(i - 1).level, 0.05);
  const fade = (i) => soften(tintBetween(tone(i - 1), page) - tintBetween(tone(i), page), 0.03);
  const outside = range(2, place + 2).reverse();
  const around = (cue, offsets) => offsets.map((offset) => cue(place + 4 + offset));
  return [
    1,
    soften(tintBetween(page, { warmth: 0, green: 0 }), 0.3),
    soften(tintBetween(page, paper), 0.2),
    soften(paper.level - page.level, 0.3),
    Math.min(1, ...outside.map((i) => stain(i) + Math.abs(shade(i)) / 2)),
    Math.max(...outside.map((i, back) => 0.9 ** back * Math.abs(rise(i)))),
    ...around(rise, range(-3, 4)),
    ...around(fade, range(-1, 2)),
    ...around(shade, [-4, -2, 2, 4]),
    ...around(stain, [-4, -2, 2, 4]),
  ];
}

/** For each place of each probe of 31 steps: its chance of being the edge, and its change of colour. */
export function referenceProbes(colours, units) {
  const probes = range(0, colours.length / 93 - 1).map((probe) =>
    range(0, 30).map((step) => [0, 1, 2].map((c) => colours[93 * probe + 3 * step + c])),
  );
  const closed = (steps, c) =>
    Math.min(...range(17, 25).map((at) => Math.max(...range(at - 4, at + 4).map((i) => steps[i][c]))));
  const papers = probes.map((steps) => toneOf([0, 1, 2].map((c) => closed(steps, c))));
  const median = (name) => papers.map((paper) => paper[name]).sort((a, b) => a - b)[papers.length >> 1];
  const page = { level: median('level'), warmth: median('warmth'), green: median('green') };
  const chances = probes.flatMap((steps, probe) => {
    const odds = range(0, 22).map((place) => {
      const cues = cuesOf(steps, page, papers[probe], place);
      const sums = units.map((unit) => cues.reduce((sum, cue, i) => sum + cue * unit[i], 0));
      return Math.exp(sums.reduce((total, sum, unit) => total + (-1) ** unit * Math.max(0, sum), 0));
    });
    return odds.map((each) => each / odds.reduce((a, b) => a + b));
  });
  const changes = probes.flatMap((steps) =>
    range(4, 26).map((at) => Math.hypot(...steps[at + 1].map((level, c) => level - steps[at - 1][c]))),
  );
  return { chances, changes };
}
