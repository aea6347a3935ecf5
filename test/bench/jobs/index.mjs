// A job is `{ id, title, prepare(kit) }`, and runs in Node and in pages. The kit holds:
//   cv, jsfeat   the peers
//   own(object)  returns the OpenCV object, and deletes it after the job
//   rgba, gray   one photo at the size being timed
//   vision       an instance for preparing inputs
//   models       the bundled models, and `parseCascade`
//   loadCascade(name)  the text of one of OpenCV's stock cascades
// `prepare` returns `{ ours(vision), opencv(), agree(ours, opencv), jsfeat?() }`. Each contender takes raw
// pixels and gives results that its caller could keep. OpenCV's matrices are made beforehand, in its favour.
// `agree` throws unless the two answers are the same. With `oneSize: true` a job is timed at 640×480 only.
// `cascade` names a stock cascade that the job cannot do without.
import { cascadeJobs } from './cascade.mjs';
import { featureJobs } from './feature.mjs';
import { flowJobs } from './flow.mjs';
import { geometryJobs } from './geometry.mjs';
import { hogJobs } from './hog.mjs';
import { imageJobs } from './image.mjs';

export const JOBS = [...imageJobs, ...featureJobs, ...cascadeJobs, ...hogJobs, ...geometryJobs, ...flowJobs];
