export const calls = {
  read: { needsBackend: false, run: (vision, source, options) => vision.read(source, options) },
  gray: { hasShaders: true, run: (vision, source, options) => vision.gray(source, options) },
  pyramid: { hasShaders: true, run: (vision, source, options) => vision.pyramid(source, options) },
  resize: { run: (vision, source, options) => vision.resize(source, { width: 50, height: 40, ...options }) },
  equalize: { run: (vision, source, options) => vision.equalize(source, options) },
};
