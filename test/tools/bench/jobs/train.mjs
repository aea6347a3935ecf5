// Training has no peer, and test/tools/accuracy/ judges its models on real objects.
import { assert } from '../../../conformance/compare.mjs';
import { withBadges } from '../../../scenes/train/badges.mjs';

export const trainJobs = [
  {
    id: 'train',
    title: 'trainDetector, 2 photos',
    sizes: ['480p'],
    prepare({ gray }) {
      const examples = [0, 1].map((i) =>
        withBadges(gray[i], [
          [60 + 300 * i, 50, 64],
          [250, 280, 90 + 40 * i],
        ]),
      );
      const unseen = withBadges(gray[2], [[450, 300, 75]]).source;
      return {
        ours: ({ vision }) => ({
          run: () => vision.trainDetector(examples),
          answer: (model) => vision.detect(unseen, model),
        }),
        agree: (found) => assert(found.length === 1 && Math.abs(found[0].x - 450) < 8, 'the badge is missed'),
      };
    },
  },
];
