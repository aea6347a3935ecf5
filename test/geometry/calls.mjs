import { SAMPLE_POINTS } from '../conformance/inputs.mjs';

const IDENTITY = [1, 0, 0, 0, 1, 0, 0, 0, 1];

export const calls = {
  warp: {
    run: (vision, source, options) => vision.warp(source, IDENTITY, { width: 50, height: 40, ...options }),
  },
  findTransform: {
    takesSource: false,
    run: (vision, _, options) => vision.findTransform(SAMPLE_POINTS, SAMPLE_POINTS, options),
  },
};
