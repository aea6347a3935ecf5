import { detect } from '../../ops/detect/detect';
import { createObjectTracker } from '../../ops/follow/create-object-tracker';
import { trainDetector } from '../../ops/train/train-detector';
import { fast } from '../../ops/fast/fast';
import { flow } from '../../ops/flow/flow';
import { findTransform } from '../../ops/geometry/find-transform';
import { warp } from '../../ops/geometry/warp/warp';
import { align } from '../../ops/align/align';
import { hog } from '../../ops/hog/hog';
import { equalize } from '../../ops/image/equalize';
import { gray } from '../../ops/image/gray';
import { pyramid } from '../../ops/image/pyramid';
import { matchTemplate } from '../../ops/image/template/match-template';
import { read } from '../../ops/image/read';
import { resize } from '../../ops/image/resize';
import { harris } from '../../ops/orb/harris';
import { orb } from '../../ops/orb/orb';
import { match } from '../../ops/orb/match';
import { findPage } from '../../ops/page/find-page';
import { createPageTracker } from '../../ops/page/page-tracker';
import { binarize } from '../../ops/page/ink/binarize';
import { scan } from '../../ops/page/scan/scan';
import { prepareTarget } from '../../ops/tracking/prepare-target';
import { createTracker, createMultiTracker } from '../../ops/tracking/create-tracker';
import { findContours } from '../../ops/shapes/find-contours';
import { houghCircles } from '../../ops/shapes/hough/hough-circles';
import { houghLines } from '../../ops/shapes/hough/hough-lines';
import { connectedComponents } from '../../ops/shapes/connected-components';
import { measure } from '../../ops/image/measure';
import { goodFeatures } from '../../ops/fast/good-features';

export const operations = [
  read,
  gray,
  resize,
  equalize,
  matchTemplate,
  houghLines,
  houghCircles,
  pyramid,
  fast,
  hog,
  flow,
  detect,
  createObjectTracker,
  trainDetector,
  harris,
  orb,
  match,
  findTransform,
  warp,
  align,
  findPage,
  createPageTracker,
  binarize,
  scan,
  prepareTarget,
  createTracker,
  createMultiTracker,
  findContours,
  connectedComponents,
  measure,
  goodFeatures,
];
