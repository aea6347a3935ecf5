export const calls = {
  align: { run: (vision, source, options) => vision.align(source, source, { maxSide: 140, ...options }) },
};
