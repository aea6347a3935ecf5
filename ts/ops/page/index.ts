// What other jobs may use of pages.
export { findCorners } from './find-page';
export { MIN_SIDE } from './sides';
