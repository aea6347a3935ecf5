// Seeded pictures of straight lines, with the truth, and how to judge what is found in them.
import { box, disc, outline, startDrawing } from './drawing.mjs';

const USUAL = {
  count: 10,
  contrast: [70, 125],
  blur: [0, 1],
  noise: [0, 4],
  pens: [1.5, 2, 3],
  clutter: 0,
  specks: 0,
};

/** A picture goes through blur and Canny, unless it `isBinary`: that is an edge image as drawn. */
export const LINE_KINDS = {
  'thin strokes': {},
  'thick strokes': { pens: [5, 7, 9] },
  boxes: { count: 3, isBoxes: true },
  grid: { isGrid: true },
  noisy: { noise: [14, 24] },
  blurred: { blur: [1.5, 2.5], pens: [5, 7], contrast: [100, 125] },
  cluttered: { clutter: 60 },
  'on photos': { photos: ['chelsea'] },
  'binary, thin': { isBinary: true, pens: [1] },
  'binary, thick': { isBinary: true, pens: [2, 3, 5] },
  'binary, specks': { isBinary: true, pens: [1], specks: 0.04 },
  'binary, dashed': { isBinary: true, pens: [1], specks: 0.005, isDashed: true },
  'none: clutter': { count: 0, clutter: 80, noise: [0, 20] },
  'none: specks': { count: 0, isBinary: true, specks: 0.1 },
};

const moved = ({ x, y }, angle, along, across = 0) => ({
  x: x + along * Math.cos(angle) - across * Math.sin(angle),
  y: y + along * Math.sin(angle) + across * Math.cos(angle),
});

/** Each is a centre, a length and an angle. */
function placeStrokes(drawing, { count, isGrid }) {
  const { between, width, height } = drawing;
  const side = Math.min(width, height);
  if (isGrid) {
    const [centre, turn] = [{ x: width / 2, y: height / 2 }, between(-0.2, 0.2)];
    return [turn, turn + Math.PI / 2].flatMap((angle) =>
      [-3, -2, -1, 0, 1, 2, 3].map((i) => ({
        ...moved(centre, angle, 0, (i * side) / 8),
        length: 0.75 * side,
        angle,
      })),
    );
  }
  return Array.from({ length: count }, () => {
    const length = 40 * (side / 50) ** between(0, 1);
    const angle = drawing.chance(0.2) ? drawing.pick([0, Math.PI / 2]) : between(0, Math.PI);
    return { ...drawing.somewhere(length / 2 + 6), length, angle };
  });
}

/** Rings, blobs and short ticks. */
function addClutter(drawing, level) {
  const { between } = drawing;
  const [at, kind] = [drawing.somewhere(), drawing.pick(['ring', 'blob', 'tick', 'tick'])];
  const radius = kind === 'ring' ? between(6, 70) : between(2, 9);
  const round = disc({ ...at, radius });
  const tick = box({ ...at, length: 2 * radius, breadth: 2, angle: between(0, Math.PI) });
  drawing.paint({ ring: outline(round, 2), blob: round, tick }[kind], at, radius + 2, level(at));
}

export async function lineScene(kind, seed) {
  const settings = { ...USUAL, ...LINE_KINDS[kind] };
  const { isBinary, isBoxes, isDashed } = settings;
  const drawing = await startDrawing(seed, settings.photos);
  const { between, width, height } = drawing;
  const contrast = between(...settings.contrast);
  const ink = drawing.against({ x: width / 2, y: height / 2 }, contrast);
  const level = (at) => (isBinary ? 255 : settings.photos ? drawing.against(at, contrast) : ink);
  if (isBinary) drawing.paint(() => -1, { x: 0, y: 0 }, width + height, 0);
  for (let i = 0; i < settings.clutter; i++) addClutter(drawing, level);

  const truth = [];
  const addTruth = (centre, angle, length, pen) =>
    truth.push({ start: moved(centre, angle, -length / 2), angle, length, pen });
  (isBoxes ? [] : placeStrokes(drawing, settings)).forEach((stroke) => {
    const pen = drawing.pick(settings.pens);
    const solid = box({ ...stroke, breadth: pen });
    const dashed = (u, v) => (Math.hypot(u - stroke.x, v - stroke.y) % 12 < 8 ? solid(u, v) : 1);
    drawing.paint(isDashed ? dashed : solid, stroke, stroke.length / 2 + pen, level(stroke));
    addTruth(stroke, stroke.angle, stroke.length, pen);
  });
  for (let i = 0; isBoxes && i < settings.count; i++) {
    const centre = { x: ((i + 0.5) * width) / settings.count, y: between(0.3, 0.7) * height };
    const [length, breadth] = [0, 1].map(() => between(40, width / settings.count / 1.5));
    const angle = between(0, Math.PI);
    drawing.paint(box({ ...centre, length, breadth, angle }), centre, length + breadth, ink);
    for (const sign of [-0.5, 0.5]) {
      addTruth(moved(centre, angle, 0, sign * breadth), angle, length, 0);
      addTruth(moved(centre, angle, sign * length), angle + Math.PI / 2, breadth, 0);
    }
  }
  if (!isBinary)
    return {
      image: drawing.finish({ blur: between(...settings.blur), noise: between(...settings.noise) }),
      truth,
    };
  const image = drawing.finish({});
  image.data = image.data.map((value) => (value > 127 || drawing.chance(settings.specks) ? 255 : 0));
  return { image, truth, isBinary };
}

/** The share of a true line that a segment covers, and the share of the segment that lies along it. */
function sharesOf({ x1, y1, x2, y2 }, { start, angle, length, pen }) {
  const [a, b] = [
    moved({ x: 0, y: 0 }, -angle, x1 - start.x, y1 - start.y),
    moved({ x: 0, y: 0 }, -angle, x2 - start.x, y2 - start.y),
  ];
  if (Math.max(Math.abs(a.y), Math.abs(b.y)) > pen / 2 + 3) return { ofLine: 0, ofSegment: 0 };
  const shared = Math.min(length, Math.max(a.x, b.x)) - Math.max(0, Math.min(a.x, b.x));
  return { ofLine: shared / length, ofSegment: shared / Math.abs(a.x - b.x) };
}

/**
 * A segment is wrong unless 70% of it lies along a true line, with both ends within 3 px of that stroke's sides. A
 * line is found if one such segment covers 80% of it.
 */
export function judgeLines(segments, truth) {
  const liesOn = (segment, line) => sharesOf(segment, line).ofSegment >= 0.7;
  const covers = (segment, line) => liesOn(segment, line) && sharesOf(segment, line).ofLine >= 0.8;
  return {
    found: truth.filter((line) => segments.some((segment) => covers(segment, line))).length,
    wrong: segments.filter((segment) => !truth.some((line) => liesOn(segment, line))).length,
  };
}
