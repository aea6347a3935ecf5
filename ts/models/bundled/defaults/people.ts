// How the people model is best used. docs/accuracy/people.md has the figures, and the data that these were set on.
import type { ConvolutionalNetwork, ModelDefaults } from '../../types';
import { coarse, fine } from '../verifiers/people';

const body: Pick<ConvolutionalNetwork, 'context' | 'aspect'> = { context: [0.64, 1.28], aspect: 0.385 };

const defaults: ModelDefaults = {
  maxSide: 1920,
  // In a thumbnail, even near people are smaller than the window.
  minSide: 400,
  // The verifier corrects a box and refuses a false one, so the scan can be both coarse and lenient.
  scaleFactor: 1.2,
  threshold: -1.3,
  padding: 24,
  margin: [16, 13, 16, 13],
  verifier: {
    networks: [
      // A second cheap look, from a better place, leaves the fine network less to do.
      { ...coarse, ...body, threshold: -0.3, overlap: 0.8 },
      { ...coarse, ...body, threshold: 0.5, overlap: 0.7 },
      { ...fine, ...body, threshold: -0.5, overlap: 0.7 },
    ],
    support: 3,
  },
  minScore: 3,
  merge: { overlap: 0.4, containment: 0.7, vote: 0.5 },
};

export default defaults;
