import * as filters from 'ocellus/image';
import { assertSame } from '../../../conformance/compare.mjs';
import { openCvInput, reusingOutput } from './shared.mjs';

/**
 * A job that times a chain of filters, from pixels in memory to pixels in memory.
 *   from, to                 'gray' or 'rgba': what goes in, and what comes out
 *   ours(filters, source)    gives the filter
 *   opencv(kit)              gives `(input, output) => void`, once it has made any other matrices with `kit.own`
 *   native                   a Python expression of `image`
 */
export function filterJob({ id, title, from = 'gray', to = from, ours, opencv, native, tolerance = 0 }) {
  return {
    id,
    title,
    sizes: ['480p', '12mp'],
    prepare(kit) {
      const frames = kit[from];
      const [input, output, run] = [openCvInput(kit, frames), kit.own(new kit.cv.Mat()), opencv(kit)];
      const chains = frames.map((frame) => ours(filters, frame));
      // OpenCV filters alpha too.
      const colours = (data) => new Uint8Array(to === 'gray' ? data : data.filter((_, i) => i % 4 < 3));
      return {
        ours: async ({ vision }) => ({
          run: await reusingOutput((frame, options) =>
            vision[to === 'gray' ? 'gray' : 'read'](chains[frame], options),
          ),
          answer: ({ data }) => data,
        }),
        opencv: { run: (frame) => run(input(frame), output), answer: () => output.data },
        native: { frames, code: native },
        agree: (mine, theirs) => theirs && assertSame(colours(mine), colours(theirs), tolerance),
      };
    },
  };
}
