// How the eye model is best used. docs/accuracy/faces.md has the figures, and the data that these were set on.
import type { ModelDefaults } from '../../types';
import { judge } from '../verifiers/eye';

const defaults: ModelDefaults = {
  maxSide: 1280,
  // An eye's box is about a quarter of its face's, and must be at least as large as the window.
  minSide: 128,
  contrast: true,
  tilt: 36,
  tiltStep: 24,
  closeUp: 1 / 5,
  stages: 17,
  // The first look centres the box, and the second judges it there.
  verifier: {
    networks: [
      { ...judge, threshold: -2 },
      { ...judge, threshold: -2 },
    ],
    support: 4,
  },
  minScore: 4.5,
  // In a large face, the corners of the mouth and curls of hair pass for small eyes.
  merge: { overlap: 0.15, containment: 0.4, vote: 0.5, reach: 4 },
};

export default defaults;
