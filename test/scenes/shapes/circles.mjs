// Seeded pictures of circles, with the truth, and how to judge what is found in them.
import { box, disc, ellipse, outline, startDrawing } from './drawing.mjs';

const USUAL = { count: 7, contrast: [50, 125], blur: [0, 1], noise: [0, 5], pens: [0], clutter: 0 };
const PHOTOS = ['chelsea', 'street', 'box_in_scene', 'camera'];

/** A pen of 0 draws a disc. */
export const CIRCLE_KINDS = {
  discs: {},
  'thin rings': { pens: [1, 1.5, 2] },
  'thick rings': { pens: [3, 4, 6] },
  faint: { contrast: [12, 30], noise: [1, 4], pens: [0, 0, 3] },
  noisy: { noise: [12, 25], pens: [0, 0, 3] },
  blurred: { blur: [2, 3.5] },
  cluttered: { clutter: 30, pens: [0, 0, 2] },
  'on photos': { photos: PHOTOS, pens: [0, 0, 3] },
  concentric: { count: 3, isConcentric: true, pens: [0, 2] },
  touching: { count: 10, isTouching: true },
  'partly hidden': { isHidden: true, pens: [0, 0, 2] },
  'none: clutter': { count: 0, clutter: 40, noise: [0, 20] },
  'none: photos': { count: 0, photos: PHOTOS },
};

function placeCircles(drawing, { count, isTouching, isConcentric }) {
  const { between, pick, width, height } = drawing;
  const circles = [];
  for (let tries = 0; circles.length < count && tries < 300; tries++) {
    const least = isConcentric ? 40 : 8;
    const radius = least * (Math.min(width, height) / 4 / least) ** between(0, 1);
    let { x, y } = drawing.somewhere(radius + 4);
    if (isTouching && circles.length > 0) {
      const [other, angle] = [pick(circles), between(0, 2 * Math.PI)];
      x = other.x + (other.radius + radius) * Math.cos(angle);
      y = other.y + (other.radius + radius) * Math.sin(angle);
    }
    const room = (other) => Math.hypot(x - other.x, y - other.y) - radius - other.radius;
    const isInside = Math.min(x, y, width - x, height - y) > radius + 2;
    if (isInside && circles.every((other) => room(other) > (isTouching ? -0.1 : 8)))
      circles.push({ x, y, radius });
  }
  const shares = isConcentric ? [1, 0.65, 0.3] : [1];
  return circles.flatMap((circle) => shares.map((share) => ({ ...circle, radius: share * circle.radius })));
}

/** Strokes, boxes and long ellipses. */
function addClutter(drawing) {
  const { between, pick } = drawing;
  const [at, length, kind] = [
    drawing.somewhere(),
    between(15, 110),
    pick(['stroke', 'stroke', 'box', 'ellipse']),
  ];
  const breadth = {
    stroke: between(1, 4),
    box: length * between(0.3, 1),
    ellipse: length * between(0.3, 0.6),
  }[kind];
  const shape = (kind === 'ellipse' ? ellipse : box)({ ...at, length, breadth, angle: between(0, Math.PI) });
  const isHollow = kind !== 'stroke' && drawing.chance(0.5);
  drawing.paint(isHollow ? outline(shape, 2) : shape, at, length, drawing.against(at, between(30, 120)));
}

export async function circleScene(kind, seed) {
  const settings = { ...USUAL, ...CIRCLE_KINDS[kind] };
  const drawing = await startDrawing(seed, settings.photos);
  const { between } = drawing;
  for (let i = 0; i < settings.clutter; i++) addClutter(drawing);
  const truth = placeCircles(drawing, settings);
  const pen = drawing.pick(settings.pens);
  for (const circle of truth) {
    const { x, y, radius } = circle;
    const level = drawing.against({ x: x + radius, y }, between(...settings.contrast));
    drawing.paint(pen > 0 ? outline(disc(circle), pen) : disc(circle), circle, radius + pen + 1, level);
    if (!settings.isHidden) continue;
    // A box covers a fifth to two fifths of the outline.
    const [angle, half] = [between(0, 2 * Math.PI), Math.PI * between(0.2, 0.4)];
    const away = radius * (Math.cos(half) + 0.5);
    const at = { x: x + away * Math.cos(angle), y: y + away * Math.sin(angle) };
    drawing.paint(
      box({ ...at, length: radius, breadth: 2.1 * radius, angle }),
      at,
      2 * radius,
      between(0, 255),
    );
  }
  return {
    image: drawing.finish({ blur: between(...settings.blur), noise: between(...settings.noise) }),
    truth,
  };
}

/** A circle is right if its centre and its radius are each within 3 px and 5% of a true one that no other has taken. */
export function judgeCircles(circles, truth) {
  const left = new Set(truth);
  for (const { x, y, radius } of circles) {
    const error = (other) => Math.max(Math.hypot(x - other.x, y - other.y), Math.abs(radius - other.radius));
    left.delete([...left].find((other) => error(other) <= 3 + 0.05 * other.radius));
  }
  const found = truth.length - left.size;
  return { found, wrong: circles.length - found };
}
