// The plain functions of a point list. They need no instance and no WebAssembly.
export { minAreaRect, minEnclosingCircle } from './enclosing';
export { convexHull } from './hull';
export { arcLength, boundingRect, contourArea, isContourConvex } from './measures';
export { approxPolyDP } from './simplify';
