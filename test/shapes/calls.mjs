export const calls = {
  houghLines: { run: (vision, source, options) => vision.houghLines(source, options) },
  houghCircles: { run: (vision, source, options) => vision.houghCircles(source, options) },
  findContours: {
    run: (vision, source, options) => vision.findContours(source, { mode: 'tree', ...options }),
  },
  connectedComponents: {
    run: (vision, source, options) => vision.connectedComponents(source, options),
  },
};
