import { assert } from '../../conformance/compare.mjs';
import { cornerError } from '../../geometry/reference/projective.mjs';
import { poseOf, render } from '../../support/sequences.mjs';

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
];
