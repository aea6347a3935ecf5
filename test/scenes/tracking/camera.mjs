// Films flat targets with a pinhole camera whose pose is known, in the conventions of three.js.
import { product } from '../../geometry/reference/projective.mjs';
import { render } from '../sequences.mjs';

const DEGREE = Math.PI / 180;

const focalLength = ({ width, height }, fov) => Math.max(width, height) / 2 / Math.tan((fov * DEGREE) / 2);

function aboutZ(degrees) {
  const [cos, sin] = [Math.cos(degrees * DEGREE), Math.sin(degrees * DEGREE)];
  return [cos, -sin, 0, sin, cos, 0, 0, 0, 1];
}

function aboutX(degrees) {
  const [cos, sin] = [Math.cos(degrees * DEGREE), Math.sin(degrees * DEGREE)];
  return [1, 0, 0, 0, cos, -sin, 0, sin, cos];
}

/**
 * The truth about a target whose centre is seen at (x, y), and which would be `width` pixels wide if it faced the
 * camera. It is spun in its plane, then tilted about a line at the angle `axis`. Angles are in degrees.
 */
export function place(target, frame, placement) {
  const [centreX, centreY] = [(frame.width - 1) / 2, (frame.height - 1) / 2];
  const { x = centreX, y = centreY, width, spin = 0, tilt = 0, axis = 0, fov = 65 } = placement;
  const focal = focalLength(frame, fov);
  const rotation = product(aboutZ(axis), aboutX(tilt), aboutZ(spin - axis));
  const position = [(x - centreX) / width, (centreY - y) / width, -focal / width];
  const unit = 1 / target.width;
  const matrix = product(
    [focal, 0, -centreX, 0, -focal, -centreY, 0, 0, -1],
    [0, 1, 2].flatMap((row) => [rotation[3 * row], rotation[3 * row + 1], position[row]]),
    [unit, 0, (unit - 1) / 2, 0, -unit, (unit * (target.height - 1)) / 2, 0, 0, 1],
  );
  return { rotation, position, matrix };
}

const halves = new WeakMap();

/** The mean of each four pixels, as a sensor gathers the light of a distant target. */
function halved(image) {
  if (!halves.has(image)) {
    const [width, height] = [image.width >> 1, image.height >> 1];
    const data = new Float32Array(width * height).map((_, i) => {
      const at = 2 * Math.floor(i / width) * image.width + 2 * (i % width);
      return [0, 1, image.width, image.width + 1].reduce((sum, step) => sum + image.data[at + step] / 4, 0);
    });
    halves.set(image, { data, width, height });
  }
  return halves.get(image);
}

/**
 * A frame of `subjects`, each `{ target, cover, ...placement }`, the last on top. `smear` is how many pixels
 * a subject moves to the right during the exposure. `effects` are those of `render`.
 */
export function shoot(background, subjects, effects = { blur: 0.6, noise: 3 }) {
  const scene = subjects.reduce((behind, { target, cover, smear = 0, ...placement }) => {
    let { matrix } = place(target, background, placement);
    for (; target.width > 2 * placement.width; target = halved(target)) {
      matrix = product(matrix, [2, 0, 0.5, 0, 2, 0.5, 0, 0, 1]);
    }
    return render(target, behind, (time) => product([1, 0, smear * time, 0, 1, 0, 0, 0, 1], matrix), {
      cover,
    });
  }, background);
  return render(undefined, scene, undefined, effects);
}

/** How far a `modelView` is from the truth: in degrees, and as a share of the distance. */
export function poseError(modelView, { rotation, position }) {
  const trace = rotation.reduce(
    (sum, entry, i) => sum + entry * modelView[4 * (i % 3) + Math.floor(i / 3)],
    0,
  );
  return {
    degrees: Math.acos(Math.min(1, (trace - 1) / 2)) / DEGREE,
    share: Math.hypot(...position.map((entry, i) => entry - modelView[12 + i])) / Math.hypot(...position),
  };
}

/** The pixel at which a pose shows a point of the target's space. */
export function pixelOf({ modelView, projection }, point, { width, height }) {
  const times = (m, v) => v.map((_, row) => v.reduce((sum, entry, i) => sum + m[4 * i + row] * entry, 0));
  const [x, y, , w] = times(projection, times(modelView, [...point, 1]));
  return [((1 + x / w) * width - 1) / 2, ((1 - y / w) * height - 1) / 2];
}
