// A job is `{ id, title, sizes, prepare(kit) }`, and runs in Node and in pages. `sizes` are keys of SIZES in
// ../suite.mjs, and `cascade` names a stock cascade that the job cannot do without. The kit holds:
//   cv, jsfeat     the peers
//   own(object)    returns the OpenCV object, and deletes it after the job
//   rgba, gray     frames of one photo at the size being timed, which differ by noise
//   vision, models, parseCascade   this build, for preparing inputs
//   loadCascade(name)              the text of one of OpenCV's stock cascades
//
// `prepare` returns the contenders, and `agree(ours, theirs, peer)`, which throws unless two answers agree. It
// is also called with ours alone. A contender is `{ run(frame), answer?(result) }`. Only `run` is timed: it
// takes the pixels of that frame and leaves the result wherever its library does. `answer` turns that into
// plain data, so no peer pays for making JavaScript objects. The contenders are:
//   ours({ vision, models })   makes one for a build of Ocellus
//   opencv, jsfeat             their matrices are made beforehand, and reused
//   baseline                   other work of ours to compare with, which the job's own `baseline` may name
//   native                     not a contender, but the inputs for one in ../native.py
import { cascadeJobs } from './cascade.mjs';
import { detectJobs } from './detect.mjs';
import { flowJobs } from './flow.mjs';
import { geometryJobs } from './geometry.mjs';
import { hogJobs } from './hog.mjs';
import { imageJobs } from './image.mjs';
import { orbJobs } from './orb.mjs';
import { pageJobs } from './page.mjs';
import { smoothingJobs } from './smoothing.mjs';
import { searchJobs } from './search.mjs';
import { shapeJobs } from './shapes.mjs';
import { pixelJobs } from './pixels.mjs';
import { trackingJobs } from './tracking.mjs';
import { trainJobs } from './train.mjs';

export const JOBS = [
  imageJobs,
  orbJobs,
  cascadeJobs,
  hogJobs,
  geometryJobs,
  flowJobs,
  smoothingJobs,
  pixelJobs,
  detectJobs,
  trainJobs,
  trackingJobs,
  pageJobs,
  searchJobs,
  shapeJobs,
].flat();
