// How the Haar face model is best used. docs/accuracy/faces.md has the figures, and the data that these were set on.
import type { ModelDefaults } from '../../types';
import { judge, screen } from '../verifiers/face';

const defaults: ModelDefaults = {
  maxSide: 1280,
  minSide: 320,
  contrast: true,
  tilt: 45,
  tiltStep: 30,
  closeUp: 1 / 6,
  // The last stages lose more faces than the verifier does.
  stages: 19,
  verifier: {
    networks: [
      // A second cheap look, from a better place, settles the angle and leaves the judge less to do.
      { ...screen, threshold: -3 },
      { ...screen, threshold: -2, overlap: 0.65 },
      { ...judge, aspect: 1, threshold: -3, overlap: 0.6 },
    ],
    support: 6,
  },
  doubt: 0.75,
  minScore: 4,
  merge: { overlap: 0.3, containment: 0.6, vote: 0.5 },
};

export default defaults;
