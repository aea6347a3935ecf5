import { randomModel } from './cases.mjs';

const MODEL = randomModel({}, [3, 5]);
const EVERY_WINDOW = { threshold: -1e3, minNeighbors: 0, scaleFactor: 2, stride: 16 };

export const calls = {
  hog: {
    hasShaders: true,
    tooLittle: 'block',
    run: (vision, source, options) => vision.hog(source, options),
  },
  // Unlike the people model, this finds something in the plain sources that every operation is tried on.
  hogModel: {
    hasShaders: true,
    async run(vision, source, options) {
      const windows = await vision.detect(source, MODEL, { ...EVERY_WINDOW, ...options });
      // Back ends may order near ties differently.
      return windows.sort((a, b) => a.width - b.width || a.y - b.y || a.x - b.x);
    },
  },
};
