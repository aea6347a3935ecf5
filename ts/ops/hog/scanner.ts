// The window scan of Dalal and Triggs, "Histograms of oriented gradients for human detection", CVPR 2005.
import { HOG_RULES } from '../detect/levels';
import type { Scanner } from '../detect/plan';
import { areaOf, perAxis, workloadOf, type Classifier } from './definition';
import { scoringCheck } from './known-answers';
import { blocksUnder, planSearch, splitScans, type HogSearch } from './plan';
import { bindSearch } from './wasm/kernels';
import { drawWindows } from './webgl/kernels';

// A part takes some 25 ms on a laptop. Parts overlap by a window, so smaller ones would add to the work.
const PART_BLOCKS = { width: 256, height: 256 };

export function hogScanner(classifier: Classifier, settings: HogSearch): Scanner {
  const { stride } = settings;
  return {
    window: classifier.windowSize,
    rules: HOG_RULES,
    gpuChecks: [scoringCheck(classifier)],
    workload: `${workloadOf(classifier)} ${classifier.weights.length} ${stride.width} ${stride.height}`,
    plan(levels) {
      const search = planSearch(classifier, levels, settings);
      const limit = perAxis((axis) =>
        Math.max(PART_BLOCKS[axis], 8 * search.window[axis] * search.step[axis]),
      );
      const scans = splitScans(search, search.scans, limit);
      return {
        parts: scans.map(({ level, windows }) => ({ level, cost: areaOf(blocksUnder(windows, search)) })),
        bind(heap) {
          const scan = bindSearch(heap, search);
          return (scaled, part) => scan(scaled, scans[part]);
        },
        draw: (batch, source) => drawWindows(batch, source, search, scans),
      };
    },
  };
}
