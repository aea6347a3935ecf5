import type { Detection } from 'ocellus';
import photo from 'photos/astronaut.png';
import { INKS } from '../drawing/pen';
import { marked } from '../drawing/stage';
import { openClip } from '../inputs/videos';
import { choice, maxSideSlider, slider, steps, toggle } from '../page/controls';
import { counted } from '../page/wording';
import clip from '../samples/visitors.webm';
import { codeToFind, describeFound, drawFound, enlargeSlider, finderOf, tableOf } from './objects';
import { defineJob } from './view';

const MODELS = { Network: 'face', Haar: 'faceHaar', LBP: 'faceLbp' } as const;

const FIND_EYES = [
  'const eyes = [];',
  'for (const region of faces) eyes.push(...(await vision.detect(source, Ocellus.models.eye, { region })));',
];
const MARK_EYES = 'for (const { x, y, width, height } of eyes) context.strokeRect(x, y, width, height);';

export const faces = defineJob({
  name: 'Faces',
  icon: 'M2.5 10a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0-15 0M7.4 7.8v.8M12.6 7.8v.8M7 12.4q3 2.6 6 0',
  title: 'Find faces',
  about:
    'Finds faces, from the front to the profile, and follows each through a video. It tells where a face is, and never whose it is.',
  card: { uses: 'Crop a portrait, or blur the passers-by.', call: 'vision.createObjectTracker(face)' },
  openSample: () => openClip('Visitors', clip, photo),
  facing: 'user',
  choices: {
    model: choice('Model', ['Network', 'Haar', 'LBP']),
    withEyes: toggle('Find eyes', false),
  },
  looks: { withTrails: toggle('Draw trails', true) },
  options: {
    tilt: slider('Most tilt', [undefined, ...steps(0, 60, 15)], undefined, { unit: '°' }),
    enlarge: enlargeSlider(),
    maxSide: maxSideSlider(),
  },
  code({ model, withEyes, options }, input) {
    const snippet = codeToFind('faces', MODELS[model], options, input);
    if (!withEyes) return snippet;
    const { models = [], each, shows } = snippet;
    return {
      ...snippet,
      models: [...models, 'eye'],
      each: [...each, ...FIND_EYES],
      shows: {
        text: '`Faces: ${faces.length}, eyes: ${eyes.length}`',
        marks: [...(shows.marks ?? []), MARK_EYES],
      },
    };
  },
  start({ model, withEyes, looks, options }, session) {
    const { vision, input, signal } = session;
    const find = finderOf(Ocellus.models[MODELS[model]], options, 1, session);
    return async (frame) => {
      const found = await find(frame);
      const eyes: Detection[] = [];
      for (const { x, y, width, height } of withEyes ? found : []) {
        eyes.push(
          ...(await vision.detect(frame, Ocellus.models.eye, { region: { x, y, width, height }, signal })),
        );
      }
      return {
        summary: counted(found.length, 'face') + (withEyes ? `, ${counted(eyes.length, 'eye')}` : ''),
        detail: found.length > 0 ? describeFound(input) : 'If they are small in the picture, try Enlarge.',
        table: tableOf(found, input),
        scene: marked(frame, (pen) => {
          drawFound(pen, found, looks().withTrails);
          for (const eye of eyes) pen.box(eye, INKS[5], 1.5);
        }),
      };
    };
  },
});
