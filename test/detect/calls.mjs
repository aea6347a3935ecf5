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
  createObjectTracker: {
    needsBackend: false,
    takesSource: false,
    async run(vision, _, options, { people }) {
      const tracker = await vision.createObjectTracker(people, options);
      await tracker.dispose();
      return Object.keys(tracker);
    },
  },
  objectTrackerUpdate: {
    hasShaders: true,
    // Every window passes, so that there is something to follow in any source.
    open: (vision, { people }) =>
      vision.createObjectTracker(
        { ...people, defaults: undefined },
        { threshold: -1e9, minNeighbors: 0, maxSide: 160 },
      ),
    run: (tracker, source, options) => tracker.update(source, options),
  },
};
