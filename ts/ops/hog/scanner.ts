// The window scan of Dalal and Triggs, "Histograms of oriented gradients for human detection", CVPR 2005.
import { HOG_RULES, type Scanner } from '../image/windows';
import { areaOf, perAxis, workloadOf, type Classifier } from './definition';
import { scoringCheck } from './known-answers';
import { blockCostOf, blocksUnder, MAX_PART_PRODUCTS, planSearch, splitScans, type HogSearch } from './plan';
import { bindSearch } from './wasm/kernels';
import { drawWindows } from './webgl/kernels';

export function hogScanner(classifier: Classifier, settings: HogSearch): Scanner {
  const { stride } = settings;
  return {
    window: classifier.windowSize,
    rules: HOG_RULES,
    gpuChecks: [scoringCheck(classifier)],
    workload: `${workloadOf(classifier)} ${classifier.weights.length} ${stride.width} ${stride.height}`,
    plan(levels) {
      const search = planSearch(classifier, levels, settings);
      // Parts overlap by a window, so they have its shape, and are never less than three windows each way.
      const windows =
        MAX_PART_PRODUCTS / (classifier.weights.length + blockCostOf(classifier)) / areaOf(search.window);
      const limit = perAxis((axis) => Math.ceil(Math.max(3, Math.sqrt(windows)) * search.window[axis]));
      const scans = splitScans(search, search.scans, limit);
      return {
        parts: scans.map(({ level, windows }) => ({ level, cost: areaOf(blocksUnder(windows, search)) })),
        bind(heap) {
          const scan = bindSearch(heap, search);
          return (scaled, part) => scan(scaled, scans[part]);
        },
        draw: (batch, source) => drawWindows(batch, source, search, search.scans),
      };
    },
  };
}
