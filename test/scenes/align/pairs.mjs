// Pairs of images for `align`. Each is `{ group, name, source, reference, truth }`, where `truth` maps the
// reference to the source, or is null when the two must not be aligned. Where the reference is itself a photo of a
// form, `pose` maps the flat form to it, and `truth` maps the flat form to the source.
import { join } from 'node:path';
import sharp from 'sharp';
import { seededRandom } from '../../conformance/inputs.mjs';
import { apply, inverse, product } from '../../geometry/reference/projective.mjs';
import { poseOf, render } from '../sequences.mjs';
import { drawForm, FORM_KINDS, PAGE } from './forms.mjs';

const DEGREE = Math.PI / 180;
// From OpenCV's samples. The second list served in no choice of a constant.
export const PHOTOS = [
  'building.jpg home.jpg fruits.jpg messi5.jpg starry_night.jpg baboon.jpg aero1.jpg stuff.jpg leuvenA.jpg',
  'board.jpg butterfly.jpg squirrel_cls.jpg chicky_512.png aloeL.jpg graf1.png basketball1.png left.jpg aero3.jpg',
].map((names) => names.split(' '));

export const FORM_GROUPS = [
  'form',
  'filled copy',
  'two photos',
  'small text',
  'worn form',
  'worn photo',
  'worn copy',
];

export async function loadGray(input, size) {
  const image = sharp(input).autoOrient().flatten({ background: '#fff' });
  if (size) image.resize(size);
  const { data, info } = await image.greyscale().raw().toBuffer({ resolveWithObject: true });
  return { data: new Uint8Array(data), width: info.width, height: info.height };
}

/**
 * The largest error of a matrix from the source to the reference. A form is judged all over, in its own pixels.
 * Photos are judged where they overlap, in the pixels of the one that shows the scene smaller.
 */
export function worstError(matrix, { group, source, reference, truth, pose }) {
  if (pose) return worstError(product(inverse(pose), matrix), { group, source, reference: PAGE, truth });
  const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
  const errors = Array.from({ length: 21 * 21 }, (_, i) => {
    const point = [
      ((i % 21) * (reference.width - 1)) / 20,
      (Math.floor(i / 21) * (reference.height - 1)) / 20,
    ];
    const [x, y] = apply(truth, ...point);
    const error = distance(apply(matrix, x, y), point);
    if (FORM_GROUPS.includes(group)) return error;
    const isSeen = x >= 0 && y >= 0 && x < source.width && y < source.height;
    return isSeen ? Math.min(error, distance(apply(inverse(matrix), ...point), [x, y])) : 0;
  });
  return Math.max(...errors);
}

const fromRaw = ({ data, width, height }) => sharp(data, { raw: { width, height, channels: 1 } });
export const compressed = async (image) => loadGray(await fromRaw(image).jpeg({ quality: 75 }).toBuffer());

/** Darkens all that lies beyond a line through the middle part of the image. */
function castShadow({ data, width, height }, random) {
  const [angle, depth, softness] = [7 * random(), 0.25 + 0.35 * random(), 8 + 120 * random() ** 2];
  const [cos, sin, offset] = [Math.cos(angle), Math.sin(angle), (random() - 0.5) * 0.4 * width];
  for (let i = 0; i < data.length; i++) {
    const beyond = ((i % width) - width / 2) * cos + (i / width - height / 2) * sin - offset;
    data[i] *= 1 - depth * Math.min(1, Math.max(0, beyond / softness));
  }
}

/** A page on a desk, and the matrix from the one to the other. `i` chooses the view, and `changes` override it. */
export async function photograph(page, folder, part, i, changes) {
  const frame = { width: 1500, height: 2000 };
  const random = seededRandom(7000 + 1000 * part + i);
  const pose = poseOf(PAGE, frame, {
    x: 750 + 120 * (random() - 0.5),
    y: 1000 + 160 * (random() - 0.5),
    scale: 0.55 + 0.4 * random(),
    angle: [0, 180, 0, 180, 90][i % 5] * DEGREE + 30 * DEGREE * (random() - 0.5),
    tilt: 38 * DEGREE * random(),
    axis: 7 * random(),
    ...changes,
  });
  const desk = await loadGray(join(folder, PHOTOS[part][i % 9]), frame);
  const photo = render(page, desk, () => pose, {
    gain: 0.55 + 0.3 * random(),
    bias: 25 * random(),
    blur: 0.6 + 1.1 * random(),
    noise: 2 + 4 * random(),
    seed: i,
    ...changes,
  });
  if (i % 3) castShadow(photo, random);
  return { image: await compressed(photo), pose };
}

async function* formScenes(folder, part) {
  const forms = [];
  for (let i = 0; i < 4 * FORM_KINDS.length; i++) {
    const kind = FORM_KINDS[Math.floor(i / 4)];
    forms.push({ name: `${kind}${i % 4}`, ...(await drawForm(kind, 1000 * part + i)) });
  }
  for (let i = 0; i < 2 * forms.length; i++) {
    const form = forms[i >> 1];
    const { image: source, pose: truth } = await photograph(form.filled, folder, part, i);
    const name = `${form.name} photo ${i & 1}`;
    yield { group: 'form', name, source, reference: form.blank, truth };
    // An even step keeps the letterhead. The first form is of the same kind, and the second of another.
    const others = [(i >> 1) ^ 2, ((i >> 1) + 4 + 4 * (i % 5)) % forms.length].map((at) => forms[at]);
    for (const other of others) {
      yield {
        group: 'wrong form',
        name: `${name} on ${other.name}`,
        source,
        reference: other.blank,
        truth: null,
      };
    }
    if (i & 1) continue;
    yield { group: 'filled copy', name, source, reference: form.refilled, truth };
    yield { group: 'wrong filled copy', name, source, reference: others[0].refilled, truth: null };
    const [same, wrong] = await Promise.all(
      [form, others[0]].map(({ blank }) => photograph(blank, folder, part, i + 101)),
    );
    yield { group: 'two photos', name, source, reference: same.image, truth, pose: same.pose };
    yield { group: 'two wrong photos', name, source, reference: wrong.image, truth: null };
  }
  for (let i = 0; i < 8; i++) {
    // Seeds 24 apart give the same letterhead, font and lines.
    const [page, other] = await Promise.all([0, 24].map((step) => drawForm('text', 1000 * part + i + step)));
    const { image: source, pose } = await photograph(page.filled, folder, part, i, {
      scale: 0.66,
      blur: 1.8,
    });
    yield { group: 'small text', name: `${i}`, source, reference: page.blank, truth: pose };
    yield { group: 'wrong small text', name: `${i}`, source, reference: other.blank, truth: null };
  }
}

const CHANGES = {
  viewpoint: (level) => ({ tilt: (30 + 14 * level) * DEGREE, scale: 0.9 }),
  'zoom out': (level) => ({ scale: [0.55, 0.36, 0.24][level] }),
  'zoom in': (level) => ({ scale: [1.6, 2.4, 3.4][level] }),
  blur: (level) => ({ blur: 2 + 1.5 * level }),
  light: (level) => ({ gain: [0.5, 0.25, 0.12][level], noise: 3 }),
  overlap: (level) => ({ x: 400 + 800 * [0.4, 0.55, 0.7][level], angle: 0.05 }),
};

async function* photoScenes(folder, part) {
  const frame = { width: 800, height: 600 };
  const photos = await Promise.all(PHOTOS[part].map((name) => loadGray(join(folder, name), frame)));
  for (const [i, reference] of photos.entries()) {
    const random = seededRandom(9000 + 100 * part + i);
    const other = photos[(i + 1) % photos.length];
    for (const [group, change] of Object.entries(CHANGES)) {
      for (const level of [0, 1, 2]) {
        const view = { x: 400, y: 300, scale: 1, angle: 7 * random(), tilt: 0.2, axis: 7 * random() };
        Object.assign(view, { blur: 0.7, noise: 2 }, change(level));
        const truth = poseOf(reference, frame, view);
        const source = await compressed(render(reference, other, () => truth, view));
        yield { group, name: `${PHOTOS[part][i]} ${level}`, source, reference, truth };
      }
    }
    for (const [kind, stamp] of Object.entries(STAMPS)) {
      const [source, stamped] = await Promise.all([other, reference].map((photo) => withStamp(photo, stamp)));
      yield { group: 'stamp', name: `${PHOTOS[part][i]} ${kind}`, source, reference: stamped, truth: null };
    }
    const truth = poseOf(reference, frame, { x: 440, y: 280, scale: 1.25, angle: 0.1 });
    const views = [render(reference, other, () => truth), reference];
    const [source, stamped] = await Promise.all(views.map((photo) => withStamp(photo, STAMPS.corner)));
    yield { group: 'same scene, stamped', name: PHOTOS[part][i], source, reference: stamped, truth };
  }
}

export const STAMPS = {
  corner:
    '<text x="24" y="545" font-size="30">SHOT ON MODEL Z4</text><text x="24" y="578">AI TRIPLE CAMERA</text>',
  'two corners':
    '<text x="20" y="40">2026-03-14 09:26:53 GATE 7</text><text x="590" y="580">SecureCam HD</text>',
  banner:
    '<rect y="500" width="800" height="100" fill="#124"/><text x="20" y="562" font-size="42">EVENING NEWS: Live from the city</text>',
};

export async function withStamp(photo, stamp) {
  const svg = `<svg width="${photo.width}" height="${photo.height}" viewBox="0 0 800 600" fill="#fff" font-family="Liberation Sans" font-weight="bold" font-size="24">${stamp}</svg>`;
  const stamped = fromRaw(photo).composite([{ input: Buffer.from(svg) }]);
  return loadGray(await stamped.jpeg({ quality: 85 }).toBuffer());
}

/** `folder` holds OpenCV's samples. Part 0 chose the constants of `align`, and part 1 was kept aside. */
export async function* alignmentScenes(folder, part) {
  yield* formScenes(folder, part);
  yield* photoScenes(folder, part);
}
