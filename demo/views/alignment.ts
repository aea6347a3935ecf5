import type { Features, Matches, Rect, RgbaImage, Size, Transform } from 'ocellus';
import firstPhoto from 'photos/graf1.png';
import secondPhoto from 'photos/graf3.png';
import { openSample } from '../inputs/stills';
import { literal } from '../page/code';
import { choice, maxSideSlider, slider, steps } from '../page/controls';
import { addCircle, canvasOfRgba, INKS, polygon, trace, type Pen, type Point } from '../page/pen';
import type { Scene } from '../page/stage';
import { cornersOf, project } from './projection';
import { defineView } from './view';
import { counted, listPoints } from './wording';

// More lines than this hide the photos.
const MOST_LINES = 60;

interface Described {
  image: RgbaImage;
  features: Features;
}

interface Alignment {
  from: Described;
  to: Described;
  matches: Matches;
  fit: Transform | null;
  aligned: RgbaImage | null;
}

export const alignment = defineView({
  name: 'Alignment',
  icon: 'M2.5 3.5h10v10h-10zM8 8.5l9.5-2v10.5l-9.5-1z',
  title: 'Align two photos',
  about:
    'ORB features are matched, and the transform that most agree on lays the first photo over the second.',
  openSample: () => openSample('Graffiti, from the side', secondPhoto),
  reference: { label: 'First photo', frameShare: 1, openSample: () => openSample('Graffiti', firstPhoto) },
  controls: {
    model: choice('Transform', ['homography', 'affine', 'similarity']),
    maxFeatures: slider('Most features', [250, 500, 1000, 1500, 2000, 3000], 1000),
    ratio: slider('Match ratio', steps(0.6, 1, 0.05), 0.8),
    maxSide: maxSideSlider(800, 1280),
    opacity: slider('Overlay', steps(0, 100, 10), 100, '%'),
  },
  code: ({ model, maxFeatures, ratio, maxSide }) => [
    `const a = await vision.read(first, ${literal({ maxSide })});`,
    `const b = await vision.read(source, ${literal({ maxSide })});`,
    `const from = await vision.orb(a, ${literal({ maxFeatures })});`,
    `const to = await vision.orb(b, ${literal({ maxFeatures })});`,
    `const matches = await vision.match(from, to, ${literal({ ratio })});`,
    `const fit = await vision.findTransform(from, to, { matches, model: '${model}' });`,
    'const aligned = fit && (await vision.warp(a, fit.matrix, { width: b.width, height: b.height }));',
  ],
  async start({ model, maxFeatures, ratio, maxSide, opacity }, { vision, reference }) {
    const describe = async (picture: typeof reference): Promise<Described> => {
      const image = await vision.read(picture, { maxSide });
      return { image, features: await vision.orb(image, { maxFeatures }) };
    };
    const from = await describe(reference);

    return async (frame) => {
      const to = await describe(frame);
      const { width, height } = to.image;
      const matches = await vision.match(from.features, to.features, { ratio });
      const fit = await vision.findTransform(from.features, to.features, { matches, model });
      const aligned = fit && (await vision.warp(from.image, fit.matrix, { width, height }));
      const ofMatches = counted(matches.count, 'match', 'matches');
      const inFrame = ([x, y]: Point): Point => [(x * frame.width) / width, (y * frame.height) / height];
      return {
        summary: fit ? `${fit.inlierCount} of ${ofMatches} agree` : 'No alignment',
        detail: fit
          ? `Corners at ${listPoints(outlineOf(from, fit).map(inFrame))}`
          : 'Too few matches agree. Both photos must show the same flat thing.',
        scene: (aspect) => arrange({ from, to, matches, fit, aligned }, opacity / 100, aspect),
      };
    };
  },
});

function outlineOf({ image }: Described, { matrix }: Transform): Point[] {
  return cornersOf(image).map((corner) => project(matrix, corner));
}

/** The overlay at full size, with the two photos at half size: beside it if there is room, else above. */
function arrange(found: Alignment, opacity: number, aspect: number): ReturnType<Scene> {
  const { width, height } = found.to.image;
  const gap = Math.max(width, height) / 80;
  const half = { width: (width - gap) / 2, height: (height - gap) / 2 };
  const [right, below] = [half.width + gap, half.height + gap];
  const isWide = aspect > width / height;
  const second = isWide ? { x: 0, y: below } : { x: right, y: 0 };
  const overlay = isWide ? { x: right, y: 0 } : { x: 0, y: below };
  return {
    width: overlay.x + width,
    height: overlay.y + height,
    draw(pen) {
      drawMatches(pen, found, contain(found.from.image, half), { ...second, ...half });
      pen.context.translate(overlay.x, overlay.y);
      drawOverlay(pen, found, opacity);
    },
  };
}

function contain(image: Size, room: Size): Rect {
  const scale = Math.min(room.width / image.width, room.height / image.height);
  const [width, height] = [scale * image.width, scale * image.height];
  return { x: (room.width - width) / 2, y: (room.height - height) / 2, width, height };
}

function drawMatches(pen: Pen, { from, to, matches, fit }: Alignment, first: Rect, second: Rect): void {
  const locate = ({ image, features }: Described, place: Rect, i: number): Point => [
    place.x + (features.x[i] * place.width) / image.width,
    place.y + (features.y[i] * place.height) / image.height,
  ];
  const [agreeing, others, ends] = [new Path2D(), new Path2D(), new Path2D()];
  for (let i = 0; i < matches.count; i += Math.ceil(matches.count / MOST_LINES)) {
    const pair = [locate(from, first, matches.query[i]), locate(to, second, matches.train[i])];
    trace(pair, fit?.inliers[i] ? agreeing : others);
    if (fit?.inliers[i]) for (const end of pair) addCircle(ends, end, 1.5 * pen.pixel);
  }

  pen.picture(canvasOfRgba(from.image), first, 0.2);
  pen.picture(canvasOfRgba(to.image), second, 0.2);
  pen.faded(0.5, () => pen.stroke(others, INKS[2], 0.75));
  pen.faded(0.85, () => pen.stroke(agreeing, INKS[0], 1));
  pen.outline(ends, INKS[0], 1.5);
  pen.tag('First', [first.x, first.y]);
  pen.tag('Second', [second.x, second.y]);
}

function drawOverlay(pen: Pen, { from, to, fit, aligned }: Alignment, opacity: number): void {
  const { context } = pen;
  const whole = { x: 0, y: 0, width: to.image.width, height: to.image.height };
  context.clip(new Path2D(`M0 0h${whole.width}v${whole.height}H0z`));
  pen.picture(canvasOfRgba(to.image), whole, fit ? 0.55 * opacity : 0);
  if (!fit || !aligned) return;
  pen.faded(opacity, () => pen.picture(canvasOfRgba(aligned), whole));
  pen.outline(polygon(outlineOf(from, fit)), INKS[0]);
  pen.tag('First over second', [0, 0]);
}
