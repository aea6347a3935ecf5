// One call of each operation, for the tests that must hold for all of them. Runs in Node and in pages.

const IDENTITY = [1, 0, 0, 0, 1, 0, 0, 0, 1];
const POINTS = { x: [30, 41.5, 33, 52], y: [30, 28, 47.25, 44] };

/** Each takes an instance, a source, the bundled models and options. */
export const WITH_SHADERS = {
  gray: (vision, source, _, options) => vision.gray(source, options),
  pyramid: (vision, source, _, options) => vision.pyramid(source, options),
  fast: (vision, source, _, options) => vision.fast(source, { levels: 2, ...options }),
  hog: (vision, source, _, options) => vision.hog(source, options),
  people: (vision, source, { people }, options) => vision.detect(source, people, options),
};

export const WITHOUT_SHADERS = {
  resize: (vision, source, _, options) => vision.resize(source, { width: 50, height: 40, ...options }),
  equalize: (vision, source, _, options) => vision.equalize(source, options),
  harris: (vision, source, _, options) => vision.harris(source, POINTS, options),
  orb: (vision, source, _, options) => vision.orb(source, options),
  warp: (vision, source, _, options) => vision.warp(source, IDENTITY, { width: 50, height: 40, ...options }),
  flow: (vision, source, _, options) => vision.flow(source, source, POINTS, options),
  face: (vision, source, { face }, options) => vision.detect(source, face, options),
  faceLbp: (vision, source, { faceLbp }, options) => vision.detect(source, faceLbp, options),
};

export const EVERY_OPERATION = {
  read: (vision, source, _, options) => vision.read(source, options),
  ...WITH_SHADERS,
  ...WITHOUT_SHADERS,
};

/** Those that take no source. */
export const WITHOUT_SOURCE = {
  match(vision, _, __, options) {
    const features = { count: 3, descriptors: Uint8Array.from({ length: 96 }, (_, i) => i * 37) };
    return vision.match(features, features, options);
  },
  findTransform: (vision, _, __, options) => vision.findTransform(POINTS, POINTS, options),
};

/** Each operation's result, or the code and message of its error. */
export async function outcomes(vision, source, models, operations = EVERY_OPERATION) {
  const results = {};
  for (const [name, call] of Object.entries(operations)) {
    results[name] = await call(vision, source, models).catch(({ code, message }) => ({ code, message }));
  }
  return results;
}
