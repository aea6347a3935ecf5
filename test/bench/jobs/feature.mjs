import { assert, assertSame } from '../../conformance/compare.mjs';

const FEATURES = 1000;

const itemsOf = (vector) => Array.from({ length: vector.size() }, (_, i) => vector.get(i));

/** Exactly `FEATURES` descriptors of a photo, whatever its texture. */
async function descriptorsOf(vision, image) {
  const { descriptors } = await vision.orb(image, { maxFeatures: 1.2 * FEATURES, threshold: 5 });
  assert(descriptors.length >= 32 * FEATURES, 'the photo has too few features');
  return descriptors.slice(0, 32 * FEATURES);
}

export const featureJobs = [
  {
    id: 'orb',
    title: 'ORB, 1000 features',
    prepare({ cv, own, gray }) {
      const input = own(new cv.Mat(gray.height, gray.width, cv.CV_8UC1));
      const [detector, found] = [own(new cv.ORB(FEATURES)), own(new cv.KeyPointVector())];
      const [noMask, descriptors] = [own(new cv.Mat()), own(new cv.Mat())];
      return {
        ours: (vision) => vision.orb(gray, { maxFeatures: FEATURES }),
        opencv() {
          input.data.set(gray.data);
          detector.detectAndCompute(input, noMask, found, descriptors);
          return { keypoints: itemsOf(found), descriptors: descriptors.data.slice() };
        },
        agree(ours, theirs) {
          const sorted = theirs.keypoints
            .map((keypoint, index) => ({ ...keypoint, index }))
            .sort((a, b) => a.octave - b.octave || a.pt.y - b.pt.y || a.pt.x - b.pt.x);
          assertSame(
            Array.from(ours.x, (x, i) => [x, ours.y[i], ours.level[i], ours.score[i]]),
            sorted.map(({ pt, octave, response }) => [pt.x, pt.y, octave, response]),
          );
          // OpenCV.js has another arctangent than native OpenCV, which moves a few samples.
          const row = (features, i) => features.descriptors.subarray(32 * i, 32 * i + 32).join();
          const same = sorted.filter(({ index }, i) => row(ours, i) === row(theirs, index)).length;
          assert(same >= 0.93 * ours.count, `only ${same} of ${ours.count} descriptors are the same`);
        },
      };
    },
  },
  {
    id: 'match',
    title: 'Match 1000 × 1000',
    oneSize: true,
    async prepare({ cv, own, gray, vision }) {
      const { width, height } = gray;
      const smaller = await vision.resize(gray, { width: (width * 7) >> 3, height: (height * 7) >> 3 });
      const [a, b] = [await descriptorsOf(vision, gray), await descriptorsOf(vision, smaller)];
      const [queries, train] = [a, b].map(() => own(new cv.Mat(FEATURES, 32, cv.CV_8UC1)));
      const matcher = own(new cv.BFMatcher(cv.NORM_HAMMING, false));
      return {
        ours: (instance) => instance.match({ descriptors: a }, { descriptors: b }),
        opencv() {
          queries.data.set(a);
          train.data.set(b);
          const found = new cv.DMatchVectorVector();
          matcher.knnMatch(queries, train, found, 2);
          const kept = [];
          for (const pair of itemsOf(found)) {
            const best = pair.get(0);
            if (best.distance <= 0.8 * pair.get(1).distance) kept.push(best);
            pair.delete();
          }
          found.delete();
          return kept;
        },
        agree: ({ query, train: nearest, distance }, theirs) =>
          assertSame(
            Array.from(query, (index, i) => [index, nearest[i], distance[i]]),
            theirs.map((found) => [found.queryIdx, found.trainIdx, found.distance]),
          ),
      };
    },
  },
];
