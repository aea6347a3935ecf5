// Viola and Jones, "Rapid object detection using a boosted cascade of simple features", CVPR 2001.
import { CASCADE_RULES, type Scanner } from '../image/windows';
import { scanningCheck } from './known-answers';
import type { CheckedCascade } from './model';
import { partsOf } from './parts';
import { bindCascade } from './wasm';
import { drawCascade } from './webgl/scan';

export function cascadeScanner(cascade: CheckedCascade): Scanner {
  return {
    window: cascade,
    rules: CASCADE_RULES,
    gpuChecks: [scanningCheck(cascade)],
    workload: `${cascade.featureType} ${cascade.width} ${cascade.nodeFeatures.length}`,
    plan(levels) {
      const parts = partsOf(levels, cascade);
      return {
        parts,
        bind(heap) {
          const scan = bindCascade(heap, cascade, levels[0]);
          return (scaled, part, maxHits) => scan(scaled, parts[part], maxHits);
        },
        draw: (batch, source) => drawCascade(batch, source, cascade, levels, parts),
      };
    },
  };
}
