// Those of ./index.ts, without their back ends, for the page's side of a worker.
import { detectSignature } from '../../ops/detect/detect';
import { createObjectTrackerSignature } from '../../ops/follow/create-object-tracker';
import { trainDetectorSignature } from '../../ops/train/train-detector';
import { fastSignature } from '../../ops/fast/fast';
import { flowSignature } from '../../ops/flow/flow';
import { findTransformSignature } from '../../ops/geometry/find-transform';
import { warpSignature } from '../../ops/geometry/warp/warp';
import { alignSignature } from '../../ops/align/align';
import { hogSignature } from '../../ops/hog/hog';
import { equalizeSignature } from '../../ops/image/equalize';
import { graySignature } from '../../ops/image/gray-on-cpu';
import { pyramidSignature } from '../../ops/image/pyramid';
import { matchTemplateSignature } from '../../ops/image/template/match-template';
import { readSignature } from '../../ops/image/read';
import { resizeSignature } from '../../ops/image/resize';
import { harrisSignature } from '../../ops/orb/harris';
import { orbSignature } from '../../ops/orb/orb';
import { matchSignature } from '../../ops/orb/match';
import { findPageSignature } from '../../ops/page/find-page';
import { createPageTrackerSignature } from '../../ops/page/page-tracker';
import { binarizeSignature } from '../../ops/page/ink/binarize';
import { scanSignature } from '../../ops/page/scan/scan';
import { prepareTargetSignature } from '../../ops/tracking/prepare-target';
import { createTrackerSignature, createMultiTrackerSignature } from '../../ops/tracking/create-tracker';
import { findContoursSignature } from '../../ops/shapes/find-contours';
import { houghCirclesSignature } from '../../ops/shapes/hough/hough-circles';
import { houghLinesSignature } from '../../ops/shapes/hough/hough-lines';
import { connectedComponentsSignature } from '../../ops/shapes/connected-components';
import { measureSignature } from '../../ops/image/measure';
import { goodFeaturesSignature } from '../../ops/fast/good-features';

export const signatures = [
  readSignature,
  graySignature,
  resizeSignature,
  equalizeSignature,
  matchTemplateSignature,
  houghLinesSignature,
  houghCirclesSignature,
  pyramidSignature,
  fastSignature,
  hogSignature,
  flowSignature,
  detectSignature,
  createObjectTrackerSignature,
  trainDetectorSignature,
  harrisSignature,
  orbSignature,
  matchSignature,
  findTransformSignature,
  warpSignature,
  alignSignature,
  findPageSignature,
  createPageTrackerSignature,
  binarizeSignature,
  scanSignature,
  prepareTargetSignature,
  createTrackerSignature,
  createMultiTrackerSignature,
  findContoursSignature,
  connectedComponentsSignature,
  measureSignature,
  goodFeaturesSignature,
];
