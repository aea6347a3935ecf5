import { makeCascade } from './random-cascades.mjs';

// Unlike a face model, these find something in the plain sources that every operation is tried on.
const [HAAR, LBP] = ['haar', 'lbp'].map((featureType) =>
  makeCascade({ featureType, width: 24, height: 24, stages: 6, tilted: true, seed: 4 }),
);

const sampleOf = (cascade) => ({
  hasShaders: true,
  run: (vision, source, options) =>
    vision.detect(source, cascade, { scaleFactor: 1.5, minNeighbors: 1, ...options }),
});

export const calls = { haarCascade: sampleOf(HAAR), lbpCascade: sampleOf(LBP) };
