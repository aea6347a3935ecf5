// How the face model is best used. docs/accuracy.md has the figures, and the data that these were set on.
import type { ModelDefaults } from '../../../ops/detect/types';
import { judge, screen } from '../verifiers/face';

const defaults: ModelDefaults = {
  maxSide: 1280,
  minSide: 320,
  contrast: true,
  tilt: 45,
  tiltStep: 30,
  closeUp: 1 / 6,
  // The later stages lose more faces than the verifier does.
  stages: 16,
  verifier: {
    networks: [
      { ...screen, threshold: -2 },
      { ...judge, threshold: -3 },
    ],
    support: 8,
  },
  minScore: 5,
  merge: { overlap: 0.3, containment: 0.6, vote: 0.5 },
};

export default defaults;
