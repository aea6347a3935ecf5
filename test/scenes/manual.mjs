// Photos whose right answers are known, as files that users would have.
import sharp from 'sharp';
import { fixturePath } from '../support/fixtures.mjs';

const fixture = (name) => sharp(fixturePath(`photos/${name}.png`)).removeAlpha();

// The left half of the street has a person behind a sign and two who merge, so it has no one right count.
const ORIGINALS = {
  portrait: fixture('astronaut'),
  street: fixture('street').extract({ left: 408, top: 0, width: 360, height: 432 }),
  poster: fixture('graf1'),
};

/** In the originals' pixels: the astronaut's face, and the waists of the three people in the street. */
export const FACE = { left: 177, top: 66, width: 95, height: 95 };
const PEOPLE = [
  [51, 140],
  [84, 145],
  [198, 155],
];

/** A JPEG as it is, or enlarged to 12 megapixels and stored on its side, as a phone stores it. */
async function shoot(original, isLarge) {
  const { data, info } = await original.clone().jpeg({ quality: 95 }).toBuffer({ resolveWithObject: true });
  if (!isLarge) return { file: data, scale: 1 };
  const scale = Math.sqrt(12e6 / (info.width * info.height));
  const [across, down] = [info.width, info.height].map((side) => Math.ceil(side * scale));
  const large = sharp(data).rotate(270).resize(down, across).withMetadata({ orientation: 6 });
  return { file: await large.jpeg({ quality: 90, optimiseCoding: false }).toBuffer(), scale };
}

/** `{ file, scale }` for the portrait, the street and the poster. */
export async function shootAll(isLarge) {
  const shots = Object.entries(ORIGINALS).map(async ([name, original]) => [
    name,
    await shoot(original, isLarge),
  ]);
  return Object.fromEntries(await Promise.all(shots));
}

export function isFace({ x, y, width, height }, scale) {
  const offCentre = Math.hypot(
    (x + width / 2) / scale - (FACE.left + FACE.width / 2),
    (y + height / 2) / scale - (FACE.top + FACE.height / 2),
  );
  return offCentre < 12 && Math.abs(width / scale - FACE.width) < 20;
}

/** For each box, the index of the person at its centre, or -1. */
export function peopleIn(boxes, scale) {
  const isAt = ({ x, y, width, height }, [u, v]) =>
    Math.abs((x + width / 2) / scale - u) < 15 && Math.abs((y + height / 2) / scale - v) < 30;
  return boxes.map((box) => PEOPLE.findIndex((person) => isAt(box, person))).sort();
}

/** The mean difference in grey levels between two images, once both are `width` pixels square. */
export async function difference(a, b, width) {
  const [first, second] = await Promise.all(
    [a, b].map((image) => image.resize(width, width, { fit: 'fill' }).flatten().greyscale().raw().toBuffer()),
  );
  return first.reduce((sum, level, i) => sum + Math.abs(level - second[i]), 0) / first.length;
}

/** A Haar cascade of stumps, written back as OpenCV's XML: the fixtures hold only first stages. */
export function cascadeXml({
  width,
  height,
  stageSizes,
  stageThresholds,
  nodeFeatures,
  nodeTests,
  leaves,
  features,
}) {
  const tag = (name, ...contents) => `<${name}>${contents.join(' ')}</${name}>`;
  let node = 0;
  const stump = (i) =>
    tag(
      '_',
      tag('internalNodes', 0, -1, nodeFeatures[i], nodeTests[i]),
      tag('leafValues', leaves[2 * i], leaves[2 * i + 1]),
    );
  const stages = stageSizes.map((length, i) =>
    tag(
      '_',
      tag('stageThreshold', stageThresholds[i]),
      tag('weakClassifiers', ...Array.from({ length }, () => stump(node++))),
    ),
  );
  const rectangles = Array.from({ length: features.length / 16 }, (_, i) =>
    tag(
      '_',
      tag('rects', ...[1, 6, 11].map((at) => tag('_', ...features.slice(16 * i + at, 16 * i + at + 5)))),
    ),
  );
  const header = Object.entries({ stageType: 'BOOST', featureType: 'HAAR', width, height }).map((entry) =>
    tag(...entry),
  );
  return tag(
    'opencv_storage',
    tag('cascade', ...header, tag('stages', ...stages), tag('features', ...rectangles)),
  );
}
