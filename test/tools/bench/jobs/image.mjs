import { assert, assertSame } from '../../../conformance/compare.mjs';
import { itemsOf, openCvInput, reusingOutput } from './shared.mjs';

const jsfeatImage = (jsfeat, { width, height }) => new jsfeat.matrix_t(width, height, jsfeat.U8C1_t);

/** What no kernel can avoid: colour goes into WebAssembly's memory, in bands that stay in the cache, and grey comes out. */
function copiesOf(frames) {
  const BAND_BYTES = 2 ** 16;
  const gray = new Uint8Array(frames[0].data.length / 4);
  const heap = new Uint8Array(new WebAssembly.Memory({ initial: 64 }).buffer);
  return (frame) => {
    const { data } = frames[frame];
    for (let at = 0; at < data.length; at += BAND_BYTES) heap.set(data.subarray(at, at + BAND_BYTES));
    gray.set(heap.subarray(BAND_BYTES, BAND_BYTES + gray.length));
  };
}

export const imageJobs = [
  {
    id: 'gray',
    title: 'Grey',
    baseline: 'its copies alone',
    sizes: ['480p', '1080p'],
    prepare(kit) {
      const { cv, jsfeat, own, rgba } = kit;
      const { width, height } = rgba[0];
      const [input, output] = [openCvInput(kit, rgba), own(new cv.Mat())];
      const jsfeatOutput = jsfeatImage(jsfeat, rgba[0]);
      return {
        ours: async ({ vision }) => ({
          run: await reusingOutput((frame, options) => vision.gray(rgba[frame], options)),
          answer: ({ data }) => data,
        }),
        opencv: {
          run: (frame) => cv.cvtColor(input(frame), output, cv.COLOR_RGBA2GRAY),
          answer: () => output.data,
        },
        jsfeat: {
          run: (frame) => jsfeat.imgproc.grayscale(rgba[frame].data, width, height, jsfeatOutput),
          answer: () => jsfeatOutput.data.subarray(0, width * height),
        },
        baseline: { run: copiesOf(rgba) },
        native: { frames: rgba },
        // jsfeat's weights have one bit less.
        agree: (ours, theirs = ours, peer) => assertSame(ours, theirs, peer === 'jsfeat' ? 1 : 0),
      };
    },
  },
  {
    id: 'pyramid',
    title: 'Pyramid, 4 levels',
    sizes: ['480p', '1080p'],
    prepare(kit) {
      const { cv, own, gray } = kit;
      const input = openCvInput(kit, gray);
      const levels = [input(0), ...[1, 2, 3].map(() => own(new cv.Mat()))];
      const answer = (images) => images.map(({ data }) => data);
      return {
        ours: async ({ vision }) => ({
          run: await reusingOutput((frame, options) => vision.pyramid(gray[frame], options)),
          answer,
        }),
        opencv: {
          run(frame) {
            input(frame);
            for (let i = 1; i < 4; i++) cv.pyrDown(levels[i - 1], levels[i]);
            return levels;
          },
          answer,
        },
        native: { frames: gray },
        agree: (ours, theirs = ours) => assertSame(ours, theirs),
      };
    },
  },
  {
    id: 'fast',
    title: 'FAST, threshold 20',
    sizes: ['480p', '1080p'],
    prepare(kit) {
      const { cv, jsfeat, own, gray } = kit;
      const input = openCvInput(kit, gray);
      const [detector, found] = [own(new cv.FastFeatureDetector(20, true)), own(new cv.KeyPointVector())];
      const jsfeatInput = jsfeatImage(jsfeat, gray[0]);
      const jsfeatCorners = Array.from({ length: gray[0].data.length >> 3 }, () => new jsfeat.keypoint_t());
      jsfeat.fast_corners.set_threshold(20);
      return {
        ours: ({ vision }) => ({
          run: (frame) => vision.fast(gray[frame], { threshold: 20 }),
          answer: ({ x, y, score }) => Array.from(x, (_, i) => [x[i], y[i], score[i]]),
        }),
        opencv: {
          run: (frame) => detector.detect(input(frame), found),
          answer: () => itemsOf(found).map(({ pt, response }) => [pt.x, pt.y, response]),
        },
        jsfeat: {
          run(frame) {
            // It reads the caller's array in place.
            jsfeatInput.data = gray[frame].data;
            return jsfeat.fast_corners.detect(jsfeatInput, jsfeatCorners, 3);
          },
          answer: (count) => jsfeatCorners.slice(0, count).map(({ x, y, score }) => [x, y, score]),
        },
        native: { frames: gray },
        agree(ours, theirs = ours, peer) {
          if (peer !== 'jsfeat') return assertSame(ours, theirs);
          // jsfeat misses up to a fifth of the corners, but those that it finds are right.
          const known = new Set(ours.map(String));
          const shared = theirs.filter((corner) => known.has(String(corner))).length;
          const isClose = shared >= 0.99 * theirs.length && shared >= 0.75 * ours.length;
          assert(isClose, `${shared} of its ${theirs.length} corners are among our ${ours.length}`);
        },
      };
    },
  },
];
