import { SAMPLE_POINTS } from '../conformance/inputs.mjs';

export const calls = {
  flow: { run: (vision, source, options) => vision.flow(source, source, SAMPLE_POINTS, options) },
};
