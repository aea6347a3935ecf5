// Puts a fit into the form that `detect` takes, with the defaults that suit the examples.
import type { Rect } from '../../base/rectangles';
import type { HogModel, ModelDefaults } from '../../models/types';
import { centred, containmentOf, overlapOf } from '../detect';
import { perAxis } from '../hog/definition';
import type { Fit } from './wasm';
import { TUNING } from './tuning';
import type { DetectorWindow } from './window';

/** Numbers are rounded to five decimals, which moves a score by about 0.0001 and makes the JSON a third as long. */
const brief = (value: number): number => Math.round(value * 1e5) / 1e5 + 0;

/** Merges as eagerly as it can while no two boxes of a photo would become one. */
export function chooseMerge(boxes: Rect[][]): ModelDefaults['merge'] {
  const { leastOverlap, leastContainment, mergeSlack, vote } = TUNING;
  let [overlap, containment] = [leastOverlap, leastContainment];
  for (const poses of boxes.map((own) => own.map(centred))) {
    poses.forEach((pose, i) => {
      for (const other of poses.slice(0, i)) {
        overlap = Math.max(overlap, overlapOf(pose, other) + mergeSlack);
        containment = Math.max(containment, containmentOf(pose, other) + mergeSlack);
      }
    });
  }
  // A box that was given twice must not switch the merging off.
  return {
    overlap: brief(Math.min(overlap, TUNING.mostOverlap)),
    containment: brief(Math.min(containment, 1)),
    vote,
  };
}

export function modelOf(
  { hog, size, object, padding, enlarge }: DetectorWindow,
  { weights, bias }: Fit,
  { threshold, ...chosen }: ModelDefaults & { threshold: number },
): HogModel {
  const margin = perAxis((axis) => brief((size[axis] - object[axis]) / 2));
  return {
    version: 1,
    windowSize: [size.width, size.height],
    ...hog,
    weights: Array.from(weights, brief),
    bias: brief(bias),
    defaults: {
      scaleFactor: TUNING.scaleFactor,
      stride: hog.blockStride,
      padding,
      margin: [margin.height, margin.width, margin.height, margin.width],
      enlarge: brief(enlarge),
      // Windows that fall just short still vote on where a box lies, and a call can lower `minScore` to see them.
      threshold: brief(threshold - TUNING.voteDepth),
      minScore: brief(threshold),
      ...chosen,
    },
  };
}
