// The bundled models with no options. They have no peer, and test/tools/accuracy/ judges their answers.
import { assert } from '../../../conformance/compare.mjs';

const areBoxes = (boxes) =>
  assert(
    boxes.every(({ width, height }) => width > 0 && height > 0),
    'a box is empty',
  );

const detectJob = (id, title, sizes, name) => ({
  id,
  title,
  sizes,
  prepare: ({ rgba }) => ({
    ours: ({ vision, models }) => ({ run: (frame) => vision.detect(rgba[frame], models[name]) }),
    agree: areBoxes,
  }),
});

// The tracker scans one frame in this many.
const CYCLE = 8;

const trackerJob = (id, title, name) => ({
  id,
  title: `${title}, ${CYCLE} frames`,
  sizes: ['480p'],
  prepare: ({ rgba }) => ({
    async ours({ vision, models }) {
      const tracker = await vision.createObjectTracker(models[name]);
      return {
        async run() {
          for (let frame = 1; frame < CYCLE; frame++) await tracker.update(rgba[frame % rgba.length]);
          return tracker.update(rgba[0]);
        },
      };
    },
    agree: areBoxes,
  }),
});

export const detectJobs = [
  detectJob('face', 'models/face', ['480p', '1080p', '12mp'], 'face'),
  detectJob('face-lbp', 'models/face-lbp', ['480p', '1080p', '12mp'], 'faceLbp'),
  detectJob('pedestrians', 'models/people', ['480p', '1080p', '12mp'], 'people'),
  trackerJob('follow-faces', 'Following faces', 'face'),
  trackerJob('follow-people', 'Following people', 'people'),
];
