import type { Detection, Rect, Vision } from 'ocellus';
import { canvasOfRgba } from '../drawing/canvases';
import { addCircle, INKS, pointsOf, trace, type Pen } from '../drawing/pen';
import { marked } from '../drawing/stage';
import type { Input, Picture } from '../inputs/input';
import { choice, following, slider, steps, toggle } from '../page/controls';
import type { Snippet } from '../page/listing';
import { counted } from '../page/wording';
import { portraitsOnWall } from '../samples/portraits';
import {
  adviseOnNone,
  codeToFind,
  describeFound,
  drawFound,
  finderOf,
  inkOfFound,
  searchControls,
  tableOf,
  type Found,
} from './objects';
import { defineJob } from './view';

const MODELS = { Network: 'face', Haar: 'faceHaar', LBP: 'faceLbp' } as const;

// The widest face is this many times the side of the box that blurs it.
const BLURS_ACROSS = 3;

// The blur reaches past each side of a face by this share of its size, over the ears, the chin and the hairline.
const BLUR_MARGIN = 0.15;

const modelChoice = choice('Model', ['Network', 'Haar', 'LBP']);
const chosenModel = (): (typeof Ocellus.models)['face' | 'faceHaar'] =>
  Ocellus.models[MODELS[modelChoice.value()]];

export const faces = defineJob({
  name: 'Faces',
  icon: 'M2.5 10a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0-15 0M7.4 7.8v.8M12.6 7.8v.8M7 12.4q3 2.6 6 0',
  title: 'Find faces',
  about:
    'Finds faces, from the front to the profile, with their eyes, nose and mouth, and follows each through a video. It tells where a face is, and never whose it is.',
  card: { uses: 'Crop a portrait, or blur the passers-by.', call: 'vision.createObjectTracker(face)' },
  openSample: portraitsOnWall,
  facing: 'user',
  choices: {
    withBlur: toggle('Blur every face', false),
    model: modelChoice,
    withEyes: toggle('Find eyes with their own model', false),
  },
  looks: { withTrails: toggle('Draw trails', true) },
  options: {
    tilt: following(
      slider('Most tilt', steps(0, 60, 15), 0, { unit: '°' }),
      () => chosenModel().defaults?.tilt ?? 0,
      modelChoice,
    ),
    ...searchControls(chosenModel, modelChoice),
  },
  code({ model, withBlur, withEyes, options }, input) {
    const parts = [
      withBlur ? BLUR_CODE : model === 'Network' && LANDMARKS_CODE,
      withEyes && EYES_CODE,
    ].filter((part) => !!part);
    const { models = [], each, shows, ...rest } = codeToFind('faces', MODELS[model], options, input);
    return {
      ...rest,
      models: withEyes ? [...models, 'eye'] : models,
      each: [...each, ...parts.flatMap((part) => part.each)],
      shows: {
        text: withEyes ? '`Faces: ${faces.length}, eyes: ${eyes.length}`' : shows.text,
        marks: [...(withBlur ? [] : (shows.marks ?? [])), ...parts.flatMap((part) => part.marks)],
      },
    };
  },
  start({ model, withBlur, withEyes, looks, options }, session) {
    const { vision, input, signal } = session;
    const find = finderOf(Ocellus.models[MODELS[model]], options, session);
    return async (frame) => {
      const found = await find(frame);
      const eyes: Detection[] = [];
      for (const { x, y, width, height } of withEyes ? found : []) {
        eyes.push(
          ...(await vision.detect(frame, Ocellus.models.eye, { region: { x, y, width, height }, signal })),
        );
      }
      const blurred = withBlur && found.length > 0 && (await blurFor(found, frame, vision, signal));
      return {
        summary: counted(found.length, 'face') + (withEyes ? `, ${counted(eyes.length, 'eye')}` : ''),
        detail: found.length > 0 ? describeFaces(found, withBlur, input) : adviseOnNone(options),
        table: tableOf(found, input, ['angle']),
        scene: marked(frame, (pen) => {
          if (blurred) drawBlur(pen, blurred, found);
          else {
            for (const face of found) drawLandmarks(pen, face);
            drawFound(pen, found, frame, looks().withTrails);
          }
          for (const eye of eyes) pen.box(eye, INKS[5], 1.5);
        }),
      };
    };
  },
});

function describeFaces([face]: Found[], withBlur: boolean, input: Input): string {
  if (withBlur) return 'A missed face stays sharp: look before you share.';
  if (!face.landmarks) return 'Only the network gives landmarks.';
  return input.motion ? describeFound(input) : 'The dots are the eyes, the nose and the mouth’s corners.';
}

/** The whole frame, blurred enough for its widest face. Two box blurs are nearly Gaussian, and quick at any size. */
async function blurFor(found: Rect[], frame: Picture, vision: Vision, signal: AbortSignal): Promise<Picture> {
  const size = Math.ceil(Math.max(...found.map(({ width }) => width)) / BLURS_ACROSS);
  const filter = Ocellus.boxBlur(Ocellus.boxBlur(frame, { size }), { size });
  return canvasOfRgba(await vision.read(filter, { signal }));
}

function drawBlur(pen: Pen, blurred: Picture, found: Rect[]): void {
  const covers = new Path2D();
  for (const { x, y, width, height } of found) {
    const margin = BLUR_MARGIN * width;
    covers.roundRect(x - margin, y - margin, width + 2 * margin, height + 2 * margin, 2 * margin);
  }
  pen.context.save();
  pen.context.clip(covers);
  pen.picture(blurred);
  pen.context.restore();
}

/** Five dots, and a line across the mouth. They shrink with a small face, so that they do not hide it. */
function drawLandmarks(pen: Pen, face: Found): void {
  if (!face.landmarks || face.seen === false) return;
  const points = pointsOf(face.landmarks);
  const radius = Math.max(0.8, Math.min(3.5, face.width / pen.pixel / 32));
  const dots = new Path2D();
  for (const point of points) addCircle(dots, point, radius * pen.pixel);
  pen.stroke(trace(points.slice(3)), inkOfFound(face), radius / 2);
  pen.faded(0.6, () => pen.stroke(dots, '#000', radius / 1.5));
  pen.fill(dots, inkOfFound(face));
}

type CodePart = Required<Pick<Snippet, 'each'> & Pick<Snippet['shows'], 'marks'>>;

const LANDMARKS_CODE: CodePart = {
  each: [],
  marks: [
    'for (const { landmarks: { x, y }, width } of faces) {',
    '  const side = width / 20;',
    '  for (let i = 0; i < x.length; i++) context.fillRect(x[i] - side / 2, y[i] - side / 2, side, side);',
    '}',
  ],
};

const BLUR_CODE: CodePart = {
  each: [
    `const size = Math.ceil(Math.max(1, ...faces.map(({ width }) => width)) / ${BLURS_ACROSS});`,
    'const blurred = await vision.read(Ocellus.boxBlur(Ocellus.boxBlur(source, { size }), { size }));',
  ],
  marks: [
    'const pixels = new ImageData(blurred.data, blurred.width);',
    'for (const { x, y, width, height } of faces) {',
    `  const margin = ${BLUR_MARGIN} * width;`,
    '  context.putImageData(pixels, 0, 0, x - margin, y - margin, width + 2 * margin, height + 2 * margin);',
    '}',
  ],
};

const EYES_CODE: CodePart = {
  each: [
    'const eyes = [];',
    'for (const region of faces) eyes.push(...(await vision.detect(source, Ocellus.models.eye, { region })));',
  ],
  marks: ['for (const { x, y, width, height } of eyes) context.strokeRect(x, y, width, height);'],
};
