export const calls = {
  findPage: { run: (vision, source, options) => vision.findPage(source, options) },
  createPageTracker: {
    run: (vision, source, options) =>
      vision
        .createPageTracker()
        .then((tracker) => tracker.update(source, options).finally(() => tracker.dispose())),
  },
  pageTrackerUpdate: {
    open: (vision) => vision.createPageTracker(),
    run: (tracker, source, options) => tracker.update(source, options),
  },
  binarize: { run: (vision, source, options) => vision.binarize(source, options) },
  scan: { run: (vision, source, options) => vision.scan(source, options) },
};
