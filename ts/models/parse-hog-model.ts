import { forCaller } from '../base/errors';
import type { HogModel } from './types';
import type { Size } from '../base/rectangles';
import { areaOf, positions } from '../ops/hog/definition';
import { checkHogModel } from './check-hog-model';
import { findModel, type ModelFile } from './model-file';
import { badFile, childOf, flagAt, numberAt, numbersOf, plainList, type StoredNode } from './stored-node';

/** Reads what OpenCV's `HOGDescriptor.save` writes after `setSVMDetector`. It ignores `nlevels`. */
export function parseHogModel(file: ModelFile): HogModel {
  return forCaller(() => hogModelOf(findModel(file, 'winSize')));
}

function hogModelOf(stored: StoredNode): HogModel {
  const number = (key: string): number => numberAt(stored, key);
  const pair = (key: string): [number, number] => numbersOf(childOf(stored, key), 2) as [number, number];
  if (number('histogramNormType') !== 0)
    badFile('file has an unsupported histogramNormType: OpenCV has only 0, which is L2-Hys.');

  const sigma = number('winSigma');
  const definition = {
    version: 1,
    variant: 'opencv',
    windowSize: pair('winSize'),
    cellSize: pair('cellSize'),
    blockSize: pair('blockSize'),
    blockStride: pair('blockStride'),
    bins: number('nbins'),
    signed: stored.find('signedGradient') !== undefined && flagAt(stored, 'signedGradient'),
    norm: 'l2-hys',
    clip: number('L2HysThreshold'),
    gamma: flagAt(stored, 'gammaCorrection'),
    ...(sigma > 0 && { sigma }),
  } as const;

  const detector =
    stored.find('SVMDetector') ?? badFile('file has no SVMDetector: call setSVMDetector before saving it.');
  const coefficients = plainList(Float32Array.from(numbersOf(detector)));
  const hasBias = coefficients.length === weightCount(definition) + 1;
  const bias = hasBias ? (coefficients.pop() as number) : 0;
  const model = { ...definition, weights: coefficients, bias };
  checkHogModel(model);
  return model;
}

type Geometry = Record<'windowSize' | 'cellSize' | 'blockSize' | 'blockStride', [number, number]>;

function weightCount(given: Geometry & { bins: number }): number {
  const size = (key: keyof Geometry): Size => ({ width: given[key][0], height: given[key][1] });
  const blocks = positions(size('windowSize'), size('blockSize'), size('blockStride'));
  const cells = positions(size('blockSize'), size('cellSize'), size('cellSize'));
  return areaOf(blocks) * areaOf(cells) * given.bins;
}
