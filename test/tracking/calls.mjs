import { makeSource } from '../conformance/inputs.mjs';

// The loops' usual source, so that a tracker of it has a sighting to report.
const SCENE = makeSource({ width: 96, height: 136, channels: 4, content: 'patches' });

const tooLittle = 'too little detail';
const updateOnce = (tracker) => tracker.update(SCENE).finally(() => tracker.dispose());

// Learning a target takes longer than all else here, so the updates share one.
let prepared;
const targetOf = async (vision) => (prepared ??= await vision.prepareTarget(SCENE));

export const calls = {
  prepareTarget: { tooLittle, run: (vision, source, options) => vision.prepareTarget(source, options) },
  createTracker: {
    tooLittle,
    run: (vision, source, options) => vision.createTracker(source, options).then(updateOnce),
  },
  createMultiTracker: {
    tooLittle,
    run: (vision, source, options) => vision.createMultiTracker([source], options).then(updateOnce),
  },
  trackerUpdate: {
    open: async (vision) => vision.createTracker(await targetOf(vision)),
    run: (tracker, source, options) => tracker.update(source, options),
  },
  multiTrackerUpdate: {
    open: async (vision) => vision.createMultiTracker([await targetOf(vision)]),
    run: (tracker, source, options) => tracker.update(source, options),
  },
};
