// What OpenCV.js finds in an image, in our form.
import { cv, toMat, withOpenCv } from '../support/opencv.mjs';
import { componentsFrom, contoursFrom } from './opencv.mjs';

export function openCvContours(image, { mode, allPoints }) {
  return withOpenCv((own) => {
    const [found, hierarchy] = [own(new cv.MatVector()), own(new cv.Mat())];
    const method = allPoints ? cv.CHAIN_APPROX_NONE : cv.CHAIN_APPROX_SIMPLE;
    cv.findContours(own(toMat(image)), found, hierarchy, cv[`RETR_${mode.toUpperCase()}`], method);
    return contoursFrom(found, hierarchy);
  });
}

export function openCvComponents(image, connectivity) {
  return withOpenCv((own) => {
    const outputs = [0, 1, 2].map(() => own(new cv.Mat()));
    cv.connectedComponentsWithStats(own(toMat(image)), ...outputs, connectivity);
    return componentsFrom(...outputs);
  });
}
