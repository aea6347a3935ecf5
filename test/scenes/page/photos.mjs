// Photos of documents whose corners and proportions are known, rendered from a seed.
import { seededRandom } from '../../conformance/inputs.mjs';
import { apply, inverse, product, shift, stretch, turn } from '../../geometry/reference/projective.mjs';
import { GROUNDS } from './grounds.mjs';
import { blankImage, dice, KINDS, printDocument } from './print.mjs';

const ramp = (value) => Math.min(1, Math.max(0, value + 0.5));

function outerCorners(matrix, { width, height }) {
  return [0, 1, 2, 3].map((i) => apply(matrix, i % 3 === 0 ? 0 : width, i < 2 ? 0 : height));
}

/** From the document to the photo, through a pinhole camera. It backs away until all corners are seen. */
function placeCamera(roll, page, { width, height, tilt, angle, axis: givenAxis, focal, fill }) {
  const side = Math.max(width, height);
  const axis = givenAxis ?? (roll.chance(0.3) ? roll.pick([0, Math.PI / 2]) : roll.between(0, 2 * Math.PI));
  const [offX, offY] = [roll.between(-0.6, 0.6), roll.between(-0.6, 0.6)].map(
    (off) => (off * (1.1 - fill)) / focal,
  );
  const centred = product(
    turn(angle - axis),
    stretch(1 / Math.max(page.width, page.height)),
    shift(-page.width / 2, -page.height / 2),
  );
  const isSeen = ([x, y]) => Math.min(x, y, width - x, height - y) > 0.015 * side;
  const lens = product(shift(width / 2, height / 2), stretch(focal * side), turn(axis));
  // No distance would bring a page into view whose middle lies outside the frame.
  const off = isSeen(apply(lens, offX, offY)) ? 1 : 0.5;
  const from = (distance) =>
    product(
      lens,
      [1, 0, off * offX * distance, 0, Math.cos(tilt), off * offY * distance, 0, Math.sin(tilt), distance],
      centred,
    );
  let distance = focal;
  while (!outerCorners(from(distance), page).every(isSeen)) distance *= 1.03;
  return from(distance / Math.min(1, fill));
}

/** Draws the document and the slight shadow under its edge. */
function layDown(roll, { data, width, height }, page, matrix) {
  const [a, b, c, d, e, f, g, h, i] = inverse(matrix);
  const [lift, shade] = [roll.between(0.002, 0.008) * page.width, roll.pick([0, 0, 0.1, 0.3])];
  const { radius } = page;
  const inside = (u, v) => {
    const across = Math.abs(u - page.width / 2) - page.width / 2 + radius;
    const down = Math.abs(v - page.height / 2) - page.height / 2 + radius;
    return radius - (across > 0 && down > 0 ? Math.hypot(across, down) : Math.max(across, down));
  };
  const sample = (x, y, sum) => {
    const w = g * x + h * y + i;
    const u = (a * x + b * y + c) / w;
    const v = (d * x + e * y + f) / w;
    const cover = ramp(inside(u, v));
    const ground = 1 - shade * ramp(inside(u - lift / 2, v - lift / 2) / (2 * lift));
    const from = 3 * (Math.floor(y) * width + Math.floor(x));
    const row = Math.min(page.height - 1, Math.max(0, Math.floor(v)));
    const at = 3 * (row * page.width + Math.min(page.width - 1, Math.max(0, Math.floor(u))));
    for (let k = 0; k < 3; k++)
      sum[k] += (cover * page.data[at + k] + (1 - cover) * ground * data[from + k]) / 2;
  };
  const sum = new Float32Array(3);
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const ends = outerCorners(matrix, page).map((corner) => Math.round(corner[axis]));
    return [Math.min(...ends), Math.max(...ends)].map(
      (end, i) => end + (2 * i - 1) * Math.ceil(3 * lift + 2),
    );
  });
  for (let y = Math.max(0, top); y < Math.min(height, bottom); y++) {
    for (let x = Math.max(0, left); x < Math.min(width, right); x++) {
      sample(x + 0.25, y + 0.25, sum.fill(0));
      sample(x + 0.75, y + 0.75, sum);
      for (let k = 0; k < 3; k++) data[3 * (y * width + x) + k] = sum[k];
    }
  }
}

/** A darker folder or clipboard under the document, which is a quadrilateral too. */
function layMat(roll, photo, page, matrix) {
  const [width, height] = [page.width, page.height].map((side) => Math.round(side * roll.between(1.1, 1.5)));
  const mat = {
    ...blankImage(
      width,
      height,
      [0, 1, 2].map(() => roll.between(10, 130)),
    ),
    radius: 0,
  };
  const placed = product(matrix, shift(page.width / 2, page.height / 2), turn(roll.between(-0.08, 0.08)));
  layDown(roll, photo, mat, product(placed, shift(-width / 2, -height / 2)));
}

/** A thumb that comes from outside and ends a little within one side. */
function addThumb(roll, { data, width, height }, corners) {
  const side = roll.pick([0, 1, 2, 3]);
  const [[x0, y0], [x1, y1]] = [corners[side], corners[(side + 1) % 4]];
  const [along, length] = [roll.between(0.15, 0.85), Math.hypot(x1 - x0, y1 - y0)];
  const radius = Math.min(0.17 * length, roll.between(0.025, 0.045) * Math.max(width, height));
  const angle = Math.atan2(y1 - y0, x1 - x0) - Math.PI / 2 + roll.between(-0.5, 0.5);
  const [cos, sin, tone] = [Math.cos(angle), Math.sin(angle), roll.between(0.5, 1)];
  const [tipX, tipY] = [x0 + along * (x1 - x0) - radius * cos, y0 + along * (y1 - y0) - radius * sin];
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i += 3) {
      const out = cos * (x - tipX) + sin * (y - tipY);
      const aside = cos * (y - tipY) - sin * (x - tipX);
      const share = Math.sqrt((out < 0 ? out * out : 0) + aside * aside) / (radius + Math.max(0, out) / 8);
      if (share > 1) continue;
      [228, 172, 145].forEach((level, c) => (data[i + c] = level * tone * (1 - 0.25 * share ** 3)));
    }
  }
}

/** The share of the light that reaches each pixel: a slope, a vignette, and perhaps a cast shadow. */
export function lighting(roll, { width, height }, hasShadow) {
  const side = Math.max(width, height);
  const [slopeX, slopeY, vignette] = [
    roll.between(-0.25, 0.25),
    roll.between(-0.25, 0.25),
    roll.between(0, 0.4),
  ];
  const [angle, offset] = [roll.between(0, 2 * Math.PI), roll.between(-0.15, 0.15)];
  const [cos, sin, bend] = [Math.cos(angle), Math.sin(angle), roll.pick([0, 0, 2, 6])];
  const [depth, softness] = [hasShadow ? roll.between(0.25, 0.55) : 0, roll.pick([0.004, 0.015, 0.05, 0.15])];
  return (x, y) => {
    const u = (x - width / 2) / side;
    const v = (y - height / 2) / side;
    const within = cos * u + sin * v - offset - bend * (cos * v - sin * u) * (cos * v - sin * u);
    const even = 0.92 + slopeX * u + slopeY * v - vignette * (u * u + v * v);
    return even * (1 - depth * ramp(within / softness));
  };
}

/** Lights an RGB image, blurs it with `blur` passes of 1-2-1, and adds noise of deviation `noise`. */
export function expose(random, { data, width, height }, { light, blur, noise }) {
  for (let pass = 0; pass < 2 * blur; pass++) {
    const [step, run, before] =
      pass % 2 ? [3, 3 * width, data.slice()] : [3 * width, data.length, data.slice()];
    for (let start = 0; start < data.length; start += run) {
      for (let i = start + step; i < start + run - step; i++) {
        data[i] = (before[i - step] + 2 * before[i] + before[i + step]) / 4;
      }
    }
  }
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const share = light(x, y);
      const grain = 2 * noise * (random() + random() + random() - 1.5);
      for (let c = 0; c < 3; c++, i++) data[i] = data[i] * share + grain + noise * (random() - 0.5);
    }
  }
}

/** The settings of `renderScene` for a large sheet on a dark desk, with nothing in the way. */
export const PLAIN = { kind: 'sheet', ground: 'dark', shadow: false, thumb: false, mat: false, fill: 0.9 };

/**
 * An RGB photo, with the document's `corners` clockwise from its own top left, and its `aspect`, width over
 * height. What `settings` leaves out is drawn from the seed. With `kind: null` there is only the ground.
 */
export function renderScene(seed, settings = {}) {
  const random = seededRandom(seed);
  const roll = dice(random);
  const white = roll.between(215, 250);
  const scene = {
    width: 640,
    height: 480,
    kind: roll.pick(['sheet', ...KINDS]),
    ground: roll.pick(['dark', 'light', 'cluttered']),
    paper: [white, white - roll.between(0, 4), white + roll.between(-12, 5)],
    tilt: (Math.min(30, roll.between(0, 38)) * Math.PI) / 180,
    angle: roll.chance(0.6) ? roll.between(-0.3, 0.3) : roll.between(-Math.PI, Math.PI),
    focal: roll.between(0.7, 1.1),
    fill: roll.between(0.5, 1.1) ** 0.7,
    shadow: roll.chance(0.5),
    thumb: roll.chance(0.35),
    blur: roll.pick([0, 1, 1, 3]),
    noise: roll.between(1, 6),
    mat: roll.chance(0.12),
    ...settings,
  };
  const photo = GROUNDS[scene.ground](roll, scene);
  const truth = {};
  if (scene.kind) {
    const page =
      scene.page ?? printDocument(roll, scene.kind, Math.max(scene.width, scene.height), scene.paper);
    const matrix = placeCamera(roll, page, scene);
    if (scene.mat) layMat(roll, photo, page, matrix);
    layDown(roll, photo, page, matrix);
    truth.corners = outerCorners(product(shift(-0.5, -0.5), matrix), page);
    truth.aspect = page.width / page.height;
    if (scene.thumb) addThumb(roll, photo, truth.corners);
  }
  expose(random, photo, { ...scene, light: lighting(roll, scene, scene.shadow) });
  return { photo, scene, ...truth };
}

/** The largest corner error as a share of the photo's diagonal, and the relative error of the proportions. */
export function pageErrors(page, { photo, corners, aspect }) {
  const errors = [0, 1, 2, 3].map((first) => {
    const distances = corners.map(([x, y], i) =>
      Math.hypot(page.corners.x[(first + i) % 4] - x, page.corners.y[(first + i) % 4] - y),
    );
    const found = first % 2 ? page.height / page.width : page.width / page.height;
    return {
      corner: Math.max(...distances) / Math.hypot(photo.width, photo.height),
      aspect: Math.abs(found / aspect - 1),
    };
  });
  return errors.sort((a, b) => a.corner - b.corner)[0];
}
