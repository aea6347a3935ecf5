import { assert, assertSame } from '../../../conformance/compare.mjs';
import { itemsOf, openCvInput } from './shared.mjs';

const FEATURES = 1000;

/** Exactly `FEATURES` descriptors of a photo, whatever its texture, as an image with one in each row. */
async function descriptorsOf(vision, image) {
  const { descriptors } = await vision.orb(image, { maxFeatures: 1.2 * FEATURES, threshold: 5 });
  assert(descriptors.length >= 32 * FEATURES, 'the photo has too few features');
  return { data: descriptors.slice(0, 32 * FEATURES), width: 32, height: FEATURES };
}

/** Each feature's [level, y, x, score] and descriptor, in one order. */
function sortedFeatures({ points, descriptors }) {
  return points
    .map((point, i) => ({ point, descriptor: descriptors.subarray(32 * i, 32 * i + 32).join() }))
    .sort(({ point: a }, { point: b }) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]);
}

export const orbJobs = [
  {
    id: 'orb',
    title: 'ORB, 1000 features',
    sizes: ['480p', '1080p'],
    prepare(kit) {
      const { cv, own, gray } = kit;
      const input = openCvInput(kit, gray);
      const [detector, found] = [own(new cv.ORB(FEATURES)), own(new cv.KeyPointVector())];
      const [noMask, described] = [own(new cv.Mat()), own(new cv.Mat())];
      return {
        ours: ({ vision }) => ({
          run: (frame) => vision.orb(gray[frame], { maxFeatures: FEATURES }),
          answer: ({ x, y, level, score, descriptors }) => ({
            points: Array.from(x, (_, i) => [level[i], y[i], x[i], score[i]]),
            descriptors,
          }),
        }),
        opencv: {
          run: (frame) => detector.detectAndCompute(input(frame), noMask, found, described),
          answer: () => ({
            points: itemsOf(found).map(({ pt, octave, response }) => [octave, pt.y, pt.x, response]),
            descriptors: described.data,
          }),
        },
        native: { frames: gray },
        agree(ours, theirs = ours) {
          const [a, b] = [ours, theirs].map(sortedFeatures);
          assertSame(...[a, b].map((features) => features.map(({ point }) => point)));
          // OpenCV.js has another arctangent than native OpenCV, which moves a few samples.
          const same = a.filter(({ descriptor }, i) => descriptor === b[i].descriptor).length;
          assert(same >= 0.93 * a.length, `only ${same} of ${a.length} descriptors are the same`);
        },
      };
    },
  },
  {
    id: 'match',
    title: 'Match 1000 × 1000',
    sizes: ['480p'],
    async prepare(kit) {
      const { cv, own, gray, vision } = kit;
      const smaller = { width: (gray[0].width * 7) >> 3, height: (gray[0].height * 7) >> 3 };
      const [queries, train] = [[], []];
      for (const image of gray) {
        queries.push(await descriptorsOf(vision, image));
        train.push(await descriptorsOf(vision, await vision.resize(image, smaller)));
      }
      const [queryInput, trainInput] = [queries, train].map((frames) => openCvInput(kit, frames));
      const [matcher, found] = [
        own(new cv.BFMatcher(cv.NORM_HAMMING, false)),
        own(new cv.DMatchVectorVector()),
      ];
      return {
        ours: (build) => ({
          run: (frame) =>
            build.vision.match({ descriptors: queries[frame].data }, { descriptors: train[frame].data }),
          answer: (matches) =>
            Array.from(matches.query, (query, i) => [query, matches.train[i], matches.distance[i]]),
        }),
        opencv: {
          run(frame) {
            // The matcher appends.
            found.resize(0, own(new cv.DMatchVector()));
            matcher.knnMatch(queryInput(frame), trainInput(frame), found, 2);
          },
          answer: () =>
            itemsOf(found)
              .map((pair) => itemsOf(own(pair)))
              .filter(([best, second]) => best.distance <= 0.8 * second.distance)
              .map(([best]) => [best.queryIdx, best.trainIdx, best.distance]),
        },
        native: { frames: queries, train },
        agree: (ours, theirs = ours) => assertSame(ours, theirs),
      };
    },
  },
];
