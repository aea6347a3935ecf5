export const calls = {
  findContours: {
    run: (vision, source, options) => vision.findContours(source, { mode: 'tree', ...options }),
  },
  connectedComponents: {
    run: (vision, source, options) => vision.connectedComponents(source, options),
  },
};
