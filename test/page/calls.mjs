export const calls = {
  findPage: { run: (vision, source, options) => vision.findPage(source, options) },
  binarize: { run: (vision, source, options) => vision.binarize(source, options) },
};
