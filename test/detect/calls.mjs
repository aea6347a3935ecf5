// Enlarged and turned copies of a small source would take seconds on software WebGL2.
const ONE_PASS = { enlarge: 1, tilt: 0 };

export const calls = {
  people: {
    hasShaders: true,
    run: (vision, source, options, { people }) => vision.detect(source, people, { ...ONE_PASS, ...options }),
  },
  face: {
    hasShaders: true,
    run: (vision, source, options, { face }) => vision.detect(source, face, { ...ONE_PASS, ...options }),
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
