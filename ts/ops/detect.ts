// What cascades and HOG models share: options, scales, grouping and the way back to the source.
import type { Detection } from '../api/detection';
import { VisionError } from '../core/errors';
import { clip, roundHalfEven, square, type Size } from '../core/geometry';
import { groupBoxes, type Box } from '../core/group-boxes';
import type { Job } from '../core/job';
import {
  above,
  describe,
  integer,
  isObject,
  MAX_SIDE,
  optional,
  real,
  sizeOf,
  type Rule,
} from '../core/rules';
import { CASCADE_RULES, HOG_RULES, MAX_HITS, planLevels } from '../core/scan-levels';
import type { Hits, ScaleRange, ScanLevel, ScanRules } from '../core/scan-levels';
import { mapToSource, type View } from '../core/view';
import { detectCascade } from './detect-cascade';
import { detectHog } from './detect-hog';
import { optionsOf, viewRules } from './options';

interface Search extends ScaleRange {
  minNeighbors: number;
}

const length: Rule<number> = (value, name) => Math.round(real(0)(value, name));
const limit: Rule<number> = (value, name) => (value === Infinity ? value : length(value, name));

const sharedRules = {
  minSize: optional(sizeOf(length), square(0)),
  maxSize: optional(sizeOf(limit), square(Infinity)),
  ...viewRules,
};

const hogOnly: Rule<void> = (value, name) => {
  if (value === undefined) return;
  throw new VisionError('invalid-argument', `${name} is for HOG models only: leave it out with a cascade.`);
};

const checkCascadeOptions = optionsOf({
  scaleFactor: optional(above(1), 1.1),
  minNeighbors: optional(integer(0), 3),
  threshold: hogOnly,
  stride: hogOnly,
  padding: hogOnly,
  ...sharedRules,
});

const checkHogOptions = optionsOf({
  scaleFactor: optional(above(1), 1.05),
  minNeighbors: optional(integer(0), 2),
  threshold: optional(real(), 0),
  stride: optional(sizeOf(integer(1, MAX_SIDE)), square(8)),
  padding: optional(sizeOf(integer(0, MAX_SIDE)), square(0)),
  ...sharedRules,
});

export function detect(source: unknown, model: unknown, given?: unknown): Job<Detection[]> {
  if (isObject(model) && 'featureType' in model) {
    const options = checkCascadeOptions(given);
    const { window, scan } = detectCascade(model);
    return {
      ...describeCall(source, options),
      operation: 'detect with a cascade',
      runsOn: 'cpu',
      run(backend, [frame]) {
        const levels = levelsOf(frame.view, window, options, CASCADE_RULES);
        const hits = levels.length > 0 ? scan(backend, frame, levels) : [];
        return detections(hits, levels, frame.view, options, CASCADE_RULES);
      },
    };
  }
  if (isObject(model) && 'weights' in model) {
    const options = checkHogOptions(given);
    const { scaleFactor, minSize, maxSize, threshold, stride, padding } = options;
    const detector = detectHog(model, { threshold, stride, padding });
    return {
      ...describeCall(source, options),
      operation: 'detect with a HOG model',
      runsOn: 'cpu-or-gpu',
      stages: detector.stages,
      // By octave, so that sizes that follow an object from frame to frame are timed together.
      workload: `${detector.workload} ${scaleFactor} ${Math.clz32(minSize.height)} ${Math.clz32(maxSize.height)}`,
      async run(backend, [frame]) {
        const levels = levelsOf(frame.view, detector.window, options, HOG_RULES);
        const hits = levels.length > 0 ? await detector.scan(backend, frame, levels) : [];
        return detections(hits, levels, frame.view, options, HOG_RULES);
      },
    };
  }
  throw new VisionError(
    'invalid-model',
    'model must be a cascade or a HOG model: the default export of one of ocellus/models, or what ' +
      `parseCascade or parseHogModel returns; got ${describe(model)}.`,
  );
}

function describeCall(
  source: unknown,
  options: Search & { signal?: AbortSignal; maxSide: number },
): Pick<Job<never>, 'sources' | 'signal'> {
  const { minSize, maxSize, signal } = options;
  if (minSize.width > maxSize.width || minSize.height > maxSize.height) {
    throw new VisionError('invalid-argument', 'options.maxSize must be at least options.minSize.');
  }
  return { sources: [{ source, name: 'source', view: options }], signal };
}

function levelsOf(view: View, window: Size, search: Search, rules: ScanRules): ScanLevel[] {
  const { x, y } = mapToSource(view);
  return planLevels(view.size, { width: x.scale, height: y.scale }, window, search, rules);
}

function detections(
  hits: Hits[],
  levels: ScanLevel[],
  view: View,
  search: Search,
  { precision }: ScanRules,
): Detection[] {
  if (hits.reduce((count, { length }) => count + length / 3, 0) > MAX_HITS) {
    throw new VisionError(
      'too-large',
      `model accepts more than ${MAX_HITS} windows of this source: pass maxSide, minSize or a stricter model.`,
    );
  }
  const windows: Box[] = [];
  hits.forEach((found, level) => {
    const { scale, box } = levels[level];
    for (let i = 0; i < found.length; i += 3) {
      const x = roundHalfEven(precision(found[i] * scale));
      const y = roundHalfEven(precision(found[i + 1] * scale));
      windows.push({ x, y, width: box.width, height: box.height, score: found[i + 2], neighbors: 1 });
    }
  });
  return groupBoxes(windows, search.minNeighbors, precision)
    .map(inSource(view, search))
    .filter(({ width, height }) => width > 0 && height > 0)
    .sort((a, b) => b.score - a.score || a.y - b.y || a.x - b.x || a.width - b.width || a.height - b.height);
}

function inSource(view: View, { minSize, maxSize }: ScaleRange): (box: Box) => Detection {
  const { region } = view;
  const { x: across, y: down } = mapToSource(view);
  return ({ x, y, width, height, score, neighbors }) => {
    // A box's edge lies half a pixel before the centre of its first pixel, in either image.
    const box = clip(
      {
        x: Math.round((x - 0.5) * across.scale + across.offset + 0.5) - region.x,
        y: Math.round((y - 0.5) * down.scale + down.offset + 0.5) - region.y,
        width: Math.min(Math.max(Math.round(width * across.scale), minSize.width), maxSize.width),
        height: Math.min(Math.max(Math.round(height * down.scale), minSize.height), maxSize.height),
      },
      region,
    );
    return {
      x: box.x + region.x,
      y: box.y + region.y,
      width: box.width,
      height: box.height,
      score,
      neighbors,
    };
  };
}
