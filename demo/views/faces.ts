import type { Detection } from 'ocellus';
import photo from 'photos/astronaut.png';
import { openSample } from '../inputs/stills';
import { declareOptions } from '../page/code';
import { choice, maxSideSlider, slider, steps, toggle } from '../page/controls';
import { INKS } from '../page/pen';
import { marked } from '../page/stage';
import { defineView } from './view';
import { counted, listBoxes } from './wording';

const MODELS = { Haar: 'face', LBP: 'faceLbp' } as const;

// Lower down, nostrils and the corners of the mouth pass for eyes.
const EYE_SHARE = 0.6;
const EYE_MAX_SIDE = 128;

export const faces = defineView({
  name: 'Faces',
  icon: 'M2.5 10a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0-15 0M7.4 7.8v.8M12.6 7.8v.8M7 12.4q3 2.6 6 0',
  title: 'Faces and eyes',
  about:
    'A Viola–Jones cascade tries every window at every scale. A second one looks for eyes inside each face.',
  openSample: () => openSample('Astronaut', photo),
  facingMode: 'user',
  controls: {
    cascade: choice('Cascade', ['Haar', 'LBP']),
    scaleFactor: slider('Scale factor', steps(1.05, 1.4, 0.05), 1.1),
    minNeighbors: slider('Least neighbours', steps(1, 10), 5),
    maxSide: maxSideSlider(512, 1280),
    findEyes: toggle('Find eyes', true),
  },
  code: ({ cascade, findEyes, ...options }) => [
    ...declareOptions(options),
    `const faces = await vision.detect(source, Ocellus.models.${MODELS[cascade]}, options);`,
    ...(findEyes
      ? [
          'for (const face of faces) {',
          `  const region = { ...face, height: ${EYE_SHARE} * face.height };`,
          `  face.eyes = await vision.detect(source, Ocellus.models.eye, { region, maxSide: ${EYE_MAX_SIDE} });`,
          '}',
        ]
      : []),
  ],
  start:
    ({ cascade, findEyes, ...options }, { vision, signal }) =>
    async (frame) => {
      const found = await vision.detect(frame, Ocellus.models[MODELS[cascade]], options);
      const eyes: Detection[] = [];
      for (const face of findEyes ? found : []) {
        const region = { ...face, height: EYE_SHARE * face.height };
        eyes.push(
          ...(await vision.detect(frame, Ocellus.models.eye, { region, maxSide: EYE_MAX_SIDE, signal })),
        );
      }
      return {
        summary: counted(found.length, 'face') + (findEyes ? `, ${counted(eyes.length, 'eye')}` : ''),
        detail: listBoxes([...found, ...eyes]),
        scene: marked(frame, (pen) => {
          pen.spotlight(frame, found);
          for (const face of found) pen.box(face, INKS[0]);
          for (const eye of eyes) pen.box(eye, INKS[1], 2);
        }),
      };
    },
});
