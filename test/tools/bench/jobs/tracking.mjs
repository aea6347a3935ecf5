import { assert } from '../../../conformance/compare.mjs';
import { cornerError } from '../../../geometry/reference/projective.mjs';
import { poseOf, render } from '../../../scenes/sequences.mjs';
import { poster } from '../../../scenes/tracking/artwork.mjs';

const STEPS = 24;

/** A target that moves along a closed path, about 8 pixels a frame. */
async function film(vision, photo) {
  const target = await vision.gray(photo, { maxSide: 400 });
  // Mirrored, the photo is a cluttered background that is not the target.
  const data = photo.data.map((_, i) => photo.data[i + photo.width - 1 - 2 * (i % photo.width)]);
  const poses = Array.from({ length: STEPS }, (_, i) => {
    const [cos, sin] = [Math.cos((2 * i * Math.PI) / STEPS), Math.sin((2 * i * Math.PI) / STEPS)];
    const place = { x: 320 + 30 * cos, y: 240 + 30 * sin, scale: 1 + cos / 20 };
    return poseOf(target, photo, { ...place, angle: 0.4 + sin / 20, tilt: 0.4 });
  });
  const frames = poses.map((pose, seed) =>
    render(target, { ...photo, data }, () => pose, { blur: 0.7, noise: 3, seed }),
  );
  return {
    target,
    frames,
    /** A contender that gives `update` the frames in order, for a sighting. */
    follow(update) {
      let step = -1;
      return {
        run: () => update(frames[(step = (step + 1) % STEPS)]),
        answer: (sighting) => (sighting ? cornerError(sighting.matrix, poses[step], target) : Infinity),
      };
    },
    agree: (error) => assert(error < 1, `the target is misplaced by ${error} pixels`),
  };
}

/** Stored posters, which no frame shows. They are made once for all photos. */
const posters = [];

/** The photo is the last of `count` targets, and the only one in view. The others are searched for in every frame. */
function catalogueJob(count) {
  return {
    id: `track${count}`,
    title: `Tracker of ${count} targets, one in view`,
    sizes: ['480p'],
    async prepare({ gray, vision }) {
      const { target, follow, agree } = await film(vision, gray[0]);
      while (posters.length < count - 1) posters.push(await vision.prepareTarget(poster(posters.length)));
      return {
        async ours(build) {
          const tracker = await build.vision.createMultiTracker([...posters.slice(0, count - 1), target]);
          return follow(async (frame) =>
            (await tracker.update(frame)).find((seen) => seen.target === count - 1),
          );
        },
        agree,
      };
    },
  };
}

export const trackingJobs = [
  {
    id: 'track',
    title: 'Tracker, a followed frame',
    sizes: ['480p'],
    async prepare({ gray, vision }) {
      const { target, frames, follow, agree } = await film(vision, gray[0]);
      const wanted = await vision.orb(target, { maxFeatures: 1000 });
      return {
        async ours(build) {
          const tracker = await build.vision.createTracker(target);
          return follow((frame) => tracker.update(frame));
        },
        baseline: {
          run: async (frame) => vision.match(wanted, await vision.orb(frames[frame], { maxFeatures: 1000 })),
        },
        agree,
      };
    },
  },
  {
    id: 'trackAbsent',
    title: 'Tracker, a frame without its target',
    sizes: ['480p'],
    prepare: ({ gray }) => ({
      async ours({ vision }) {
        const tracker = await vision.createTracker(poster(1));
        return { run: (frame) => tracker.update(gray[frame]) };
      },
      agree: (sighting) => assert(sighting === null, 'an absent target is sighted'),
    }),
  },
  catalogueJob(12),
  catalogueJob(100),
  {
    id: 'prepareTarget',
    title: 'Prepare a target',
    sizes: ['480p'],
    prepare: ({ gray }) => ({
      ours: ({ vision }) => ({ run: (frame) => vision.prepareTarget(gray[frame]) }),
      agree: ({ length }) => assert(length > 0 && length <= 150_000, `it has ${length} bytes`),
    }),
  },
  {
    id: 'openTarget',
    title: 'Start a tracker from a prepared target',
    sizes: ['480p'],
    async prepare({ gray, vision }) {
      const bytes = await vision.prepareTarget(gray[0]);
      return {
        ours: (build) => ({
          run: () => build.vision.createTracker(bytes),
          answer: (tracker) => tracker.update(gray[1]),
        }),
        agree: (sighting) => assert(sighting, 'the target is not found in its own picture'),
      };
    },
  },
];
