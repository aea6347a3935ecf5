export const calls = {
  fast: {
    hasShaders: true,
    run: (vision, source, options) => vision.fast(source, { levels: 2, ...options }),
  },
  goodFeatures: {
    run: (vision, source, options) => vision.goodFeatures(source, { subpixel: true, ...options }),
  },
};
