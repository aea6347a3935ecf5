export const calls = {
  people: {
    hasShaders: true,
    run: (vision, source, options, { people }) => vision.detect(source, people, options),
  },
  face: {
    hasShaders: true,
    run: (vision, source, options, { face }) => vision.detect(source, face, options),
  },
  faceLbp: {
    hasShaders: true,
    run: (vision, source, options, { faceLbp }) => vision.detect(source, faceLbp, options),
  },
};
