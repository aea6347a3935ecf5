// How the face network is best used. docs/accuracy/faces.md has the figures, and the data that these were set on.
import type { ModelDefaults } from '../../types';

const defaults: ModelDefaults = {
  // A face of 40 pixels in a 12-megapixel photo is then 24.
  maxSide: 2400,
  minSide: 320,
  tilt: 60,
  doubt: 0.45,
  secondLook: { size: 80, under: 8 },
  minScore: 4,
};

export default defaults;
