// The operations of `ocellus` and of `ocellus/worker`.
import { detectOperations } from '../ops/detect';
import { fast } from '../ops/fast/fast';
import { flow } from '../ops/flow/flow';
import { geometryOperations } from '../ops/geometry';
import { hog } from '../ops/hog/hog';
import { equalize } from '../ops/image/equalize';
import { gray } from '../ops/image/gray';
import { pyramid } from '../ops/image/pyramid';
import { read } from '../ops/image/read';
import { resize } from '../ops/image/resize';
import { orbOperations } from '../ops/orb';
import { pageOperations } from '../ops/page';
import { trackingOperations } from '../ops/tracking';

export const operations = [
  read,
  gray,
  resize,
  equalize,
  pyramid,
  fast,
  hog,
  flow,
  ...detectOperations,
  ...orbOperations,
  ...geometryOperations,
  ...pageOperations,
  ...trackingOperations,
];
