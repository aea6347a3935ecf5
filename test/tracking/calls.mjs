import { makeSource } from '../conformance/inputs.mjs';

// The loops' usual source, so that a tracker of it has a sighting to report.
const SCENE = makeSource({ width: 96, height: 136, channels: 4, content: 'patches' });

export const calls = {
  createTracker: {
    tooLittle: 'too little detail',
    async run(vision, source, options) {
      const tracker = await vision.createTracker(source, options);
      return tracker.update(SCENE).finally(() => tracker.dispose());
    },
  },
  trackerUpdate: {
    open: (vision) => vision.createTracker(SCENE),
    run: (tracker, source, options) => tracker.update(source, options),
  },
};
