// Training has no peer, and test/tools/accuracy/ judges its models on real objects.
import { assert } from '../../../conformance/compare.mjs';
import { withBadges } from '../../../scenes/train/badges.mjs';

export const trainJobs = [
  {
    id: 'train',
    title: 'trainDetector, 2 photos of 320×240',
    sizes: ['480p'],
    async prepare({ gray, vision }) {
      const ground = await vision.gray(gray[0], { maxSide: 320 });
      const examples = [0, 1].map((i) =>
        withBadges(ground, [
          [30 + 150 * i, 20, 56],
          [120, 130, 70 + 20 * i],
        ]),
      );
      const unseen = withBadges(ground, [[220, 150, 64]]).source;
      return {
        ours: ({ vision }) => ({
          run: () => vision.trainDetector(examples),
          answer: (model) => vision.detect(unseen, model),
        }),
        agree: (found) => assert(found.length === 1 && Math.abs(found[0].x - 220) < 8, 'the badge is missed'),
      };
    },
  },
];
