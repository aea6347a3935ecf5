import { SAMPLE_POINTS } from '../conformance/inputs.mjs';

export const calls = {
  harris: { run: (vision, source, options) => vision.harris(source, SAMPLE_POINTS, options) },
  orb: { run: (vision, source, options) => vision.orb(source, options) },
  match: {
    takesSource: false,
    run(vision, _, options) {
      const features = { count: 3, descriptors: Uint8Array.from({ length: 96 }, (_, i) => i * 37) };
      return vision.match(features, features, options);
    },
  },
};
