import { equalize } from '../../ops/image/equalize';
import { grayOnCpu } from '../../ops/image/gray-on-cpu';
import { matchTemplate } from '../../ops/image/template/match-template';
import { read } from '../../ops/image/read';
import { resize } from '../../ops/image/resize';
import { findContours } from '../../ops/shapes/find-contours';
import { houghCircles } from '../../ops/shapes/hough/hough-circles';
import { houghLines } from '../../ops/shapes/hough/hough-lines';
import { connectedComponents } from '../../ops/shapes/connected-components';
import { measure } from '../../ops/image/measure';
import { goodFeatures } from '../../ops/fast/good-features';

export const operations = [
  read,
  grayOnCpu,
  resize,
  equalize,
  findContours,
  connectedComponents,
  measure,
  goodFeatures,
  matchTemplate,
  houghLines,
  houghCircles,
];
