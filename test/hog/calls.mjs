export const calls = {
  hog: { hasShaders: true, run: (vision, source, options) => vision.hog(source, options) },
};
