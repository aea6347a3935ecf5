export const calls = {
  findPage: { run: (vision, source, options) => vision.findPage(source, options) },
  createPageTracker: {
    takesSource: false,
    async run(vision, _, options) {
      const tracker = await vision.createPageTracker(options);
      await tracker.dispose();
      return Object.keys(tracker);
    },
  },
  pageTrackerUpdate: {
    open: (vision) => vision.createPageTracker(),
    run: (tracker, source, options) => tracker.update(source, options),
  },
  binarize: { run: (vision, source, options) => vision.binarize(source, options) },
  scan: { run: (vision, source, options) => vision.scan(source, options) },
};
