// Contours from their definition: each shape and each hole is flooded, has one contour, and lies in what is left of its
// first pixel.
import { makeImage } from '../../image/reference/basics.mjs';
import { flood } from './components.mjs';

/** Anticlockwise from the east. */
const STEPS = [
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
];

/** Every pixel of the contour that passes `start`, whose neighbour in the direction `outward` is black. */
function follow(isSet, start, outward) {
  const step = ([x, y], direction) => [x + STEPS[direction & 7][0], y + STEPS[direction & 7][1]];
  const search = (pixel, from, sense) =>
    STEPS.map((_, i) => (from + sense * (i + 1)) & 7).find((direction) => isSet(...step(pixel, direction)));
  const firstBack = search(start, outward, -1);
  if (firstBack === undefined) return [start];
  const path = [];
  let [pixel, back] = [start, firstBack];
  do {
    path.push(pixel);
    const direction = search(pixel, back, 1);
    [pixel, back] = [step(pixel, direction), (direction + 4) & 7];
  } while (back !== firstBack || pixel[0] !== start[0] || pixel[1] !== start[1]);
  return path;
}

const around = (path, i) => [path.at(i - 1), path[(i + 1) % path.length]];

function turnsOf(path) {
  if (path.length === 1) return path;
  return path.filter((point, i) => {
    const [before, after] = around(path, i);
    return [0, 1].some((axis) => before[axis] + after[axis] !== 2 * point[axis]);
  });
}

const areaOf = (path) =>
  Math.abs(path.reduce((sum, [x], i) => sum + x * (around(path, i)[1][1] - around(path, i)[0][1]), 0)) / 2;

export function referenceContours(image, options = {}, origin = { x: 0, y: 0 }) {
  const { mode = 'external', minArea = 0, allPoints = false } = options;
  const inside = (x, y) => x >= 0 && y >= 0 && x < image.width && y < image.height;
  const padded = makeImage(image.width + 2, image.height + 2, (x, y) =>
    inside(x - 1, y - 1) ? image.data[(y - 1) * image.width + x - 1] : 0,
  );
  const isSet = (x, y) => padded.data[y * padded.width + x] > 0;
  const [labels, areas] = [new Int32Array(padded.data.length), []];
  for (let i = 0; i < labels.length; i++) {
    if (labels[i]) continue;
    const [x, y] = [i % padded.width, Math.floor(i / padded.width)];
    const isHole = !isSet(x, y);
    flood(padded, labels, areas.length + 1, [x, y], isHole ? 4 : 8, (x, y) => isSet(x, y) !== isHole);
    const path = i > 0 && follow(isSet, [isHole ? x - 1 : x, y], isHole ? 0 : 4);
    areas.push({ isHole, path, children: [] });
    if (i > 0) areas[mode === 'list' ? 0 : labels[i - 1] - 1].children.unshift(areas.at(-1));
  }

  const contours = [];
  function list({ children }, parent) {
    for (const child of children.filter(({ path }) => areaOf(path) >= minArea)) {
      const points = allPoints ? child.path : turnsOf(child.path);
      const x = Float32Array.from(points, ([x]) => origin.x + x - 1);
      const y = Float32Array.from(points, ([, y]) => origin.y + y - 1);
      contours.push({ count: points.length, x, y, parent, isHole: child.isHole });
      if (mode === 'tree') list(child, contours.length - 1);
    }
  }
  list(areas[0], -1);
  return contours;
}
