// Enlarged and turned copies of a small source would take seconds on software WebGL2.
const ONE_PASS = { enlarge: 1, tilt: 0 };

export const calls = {
  people: {
    hasShaders: true,
    run: (vision, source, options, { people }) => vision.detect(source, people, { ...ONE_PASS, ...options }),
  },
  face: {
    hasShaders: true,
    run: (vision, source, options, { face }) => vision.detect(source, face, options),
  },
  faceHaar: {
    hasShaders: true,
    run: (vision, source, options, { faceHaar }) =>
      vision.detect(source, faceHaar, { ...ONE_PASS, ...options }),
  },
};
