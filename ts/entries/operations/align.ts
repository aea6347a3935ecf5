import { flow } from '../../ops/flow/flow';
import { findTransform } from '../../ops/geometry/find-transform';
import { warp } from '../../ops/geometry/warp/warp';
import { align } from '../../ops/align/align';
import { gray } from '../../ops/image/gray';
import { read } from '../../ops/image/read';
import { harris } from '../../ops/orb/harris';
import { orb } from '../../ops/orb/orb';
import { match } from '../../ops/orb/match';
import { findPage } from '../../ops/page/find-page';
import { createPageTracker } from '../../ops/page/page-tracker';
import { binarize } from '../../ops/page/ink/binarize';
import { scan } from '../../ops/page/scan/scan';
import { prepareTarget } from '../../ops/tracking/prepare-target';
import { createTracker, createMultiTracker } from '../../ops/tracking/create-tracker';
import { goodFeatures } from '../../ops/fast/good-features';

export const operations = [
  read,
  gray,
  harris,
  orb,
  match,
  findTransform,
  warp,
  align,
  flow,
  findPage,
  createPageTracker,
  binarize,
  scan,
  prepareTarget,
  createTracker,
  createMultiTracker,
  goodFeatures,
];
