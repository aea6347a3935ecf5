// The bundled models by their defaults. They have no peer, and test/tools/accuracy/ judges their answers.
import { assert } from '../../../conformance/compare.mjs';

const areBoxes = (boxes) =>
  assert(
    boxes.every(({ width, height }) => width > 0 && height > 0),
    'a box is empty',
  );

const detectJob = (id, title, sizes, name, options) => ({
  id,
  title,
  sizes,
  prepare: ({ rgba }) => ({
    ours: ({ vision, models }) => ({ run: (frame) => vision.detect(rgba[frame], models[name], options) }),
    agree: areBoxes,
  }),
});

// The tracker scans a still scene once in this many frames.
const CYCLE = 5;

const trackerJob = (id, title, name, options) => ({
  id,
  title: `${title}, ${CYCLE} frames`,
  sizes: ['480p'],
  prepare: ({ rgba }) => ({
    async ours({ vision, models }) {
      const tracker = await vision.createObjectTracker(models[name], options);
      const update = (frame) => tracker.update(rgba[frame % rgba.length]);
      // It scans more often until it knows that the scene is still.
      for (let frame = 0; frame < 2 * CYCLE; frame++) await update(frame);
      return {
        async run() {
          for (let frame = 1; frame < CYCLE; frame++) await update(frame);
          return update(0);
        },
      };
    },
    agree: areBoxes,
  }),
});

export const detectJobs = [
  detectJob('face', 'models/face', ['480p', '1080p', '12mp'], 'face'),
  detectJob('face-near', 'models/face, minSize: 64', ['480p', '1080p'], 'face', { minSize: 64 }),
  detectJob('face-haar', 'models/face-haar', ['480p', '1080p', '12mp'], 'faceHaar'),
  detectJob('face-lbp', 'models/face-lbp', ['480p', '1080p', '12mp'], 'faceLbp'),
  detectJob('pedestrians', 'models/people', ['480p', '1080p', '12mp'], 'people'),
  trackerJob('follow-faces', 'Following still faces', 'face'),
  trackerJob('follow-people', 'Following still people', 'people'),
  trackerJob('follow-scanning', 'Following people, each frame scanned', 'people', { scanEvery: 1 }),
];
