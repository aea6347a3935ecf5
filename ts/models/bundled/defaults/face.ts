// How the face network is best used. docs/accuracy.md has the figures, and the data that these were set on.
import type { ModelDefaults } from '../../types';

const defaults: ModelDefaults = {
  // A face of 40 pixels in a 12-megapixel photo is then 20.
  maxSide: 2048,
  tilt: 60,
  doubt: 1.2,
  secondLook: { size: 64, under: 12 },
  minScore: 4,
};

export default defaults;
