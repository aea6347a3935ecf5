export const calls = {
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
