import { gaussianBlur, invert } from 'ocellus/image';

const TEMPLATE = { data: Uint8Array.of(0, 90, 200, 40), width: 2, height: 2 };

export const calls = {
  filtered: { run: async (vision, source, options) => vision.gray(invert(gaussianBlur(source)), options) },
  read: { needsBackend: false, run: (vision, source, options) => vision.read(source, options) },
  gray: { hasShaders: true, run: (vision, source, options) => vision.gray(source, options) },
  pyramid: { hasShaders: true, run: (vision, source, options) => vision.pyramid(source, options) },
  resize: { run: (vision, source, options) => vision.resize(source, { width: 50, height: 40, ...options }) },
  measure: { run: (vision, source, options) => vision.measure(source, options) },
  equalize: { run: (vision, source, options) => vision.equalize(source, options) },
  matchTemplate: {
    tooLittle: 'template must fit',
    run: (vision, source, options) => vision.matchTemplate(source, TEMPLATE, { maxMatches: 5, ...options }),
  },
};
