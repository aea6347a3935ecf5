import { withBadges } from '../scenes/train/badges.mjs';

const plain = { data: new Uint8Array(60 * 60).fill(128), width: 60, height: 60 };
const example = withBadges(plain, [[5, 5, 50]]);

export const calls = {
  // The source is all the background that there is to learn from.
  trainDetector: {
    run: (vision, source, options) => vision.trainDetector([example, { source, boxes: [] }], options),
  },
};
