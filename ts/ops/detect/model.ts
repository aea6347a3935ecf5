// Checks a model of any kind, with its defaults.
import { VisionError } from '../../base/errors';
import { atFirstUse } from '../../base/first-use';
import { numbers } from '../../base/lists';
import {
  above,
  describe,
  flag,
  integer,
  isObject,
  onlyFields,
  optional,
  real,
  refuse,
  withCode,
} from '../../base/rules';
import type { Rule } from '../../base/rules';
import type { Size } from '../../base/rectangles';
import { checkCascade } from '../../models/check-cascade';
import { checkHogModel } from '../../models/check-hog-model';
import { TEST_LENGTH, type CheckedCascade } from '../cascade/model';
import type { Classifier } from '../hog/definition';
import { checkPadding } from '../hog/plan';
import { checkDenseModel, type DenseDetector } from './dense/model';
import { searchRules, type ModelKind, type Search } from './search';
import { verifierRule } from './verifier/check';
import type { CheckedVerifier } from './verifier/verify';

/** A private copy of `ModelDefaults`. */
export interface CheckedDefaults extends Partial<Search> {
  contrast?: boolean;
  closeUp?: number;
  tiltStep?: number;
  margin?: Float64Array;
  merge?: { overlap: number; containment: number; vote: number; reach?: number };
  stages?: number;
  doubt?: number;
  secondLook?: { size: number; under: number };
  verifier?: CheckedVerifier;
}

export interface SlidingModel {
  detector: CheckedCascade | Classifier;
  /** What finds the verifier's candidates: the detector, or the first stages of it. */
  proposer: CheckedCascade | Classifier;
  defaults?: CheckedDefaults;
}

export interface DenseModel {
  detector: DenseDetector;
  defaults?: CheckedDefaults;
}

export type DetectionModel = SlidingModel | DenseModel;

export const isDense = (model: DetectionModel): model is DenseModel => 'network' in model.detector;

export const kindOf = (detector: DetectionModel['detector']): ModelKind =>
  'network' in detector ? 'network' : 'featureType' in detector ? 'cascade' : 'HOG model';

export const windowOf = (detector: SlidingModel['detector']): Size =>
  'featureType' in detector ? detector : detector.windowSize;

const share = real(0, 1);

function marginRule({ width, height }: Size): Rule<Float64Array> {
  return (value, name) => {
    const margin = numbers(real(0), 4)(value, name);
    const [top, right, bottom, left] = margin;
    if (left + right > width - 1 || top + bottom > height - 1)
      refuse(name, `small enough to leave some of the ${width}×${height} window`, `${margin}`);
    return margin;
  };
}

function defaultsRule(detector: DetectionModel['detector']): Rule<CheckedDefaults> {
  const mergeRules = { overlap: share, containment: share, vote: share };
  const rules = {
    ...searchRules(kindOf(detector)),
    minSide: optional(integer(1, 1024)),
    doubt: optional(real(0, 1e9)),
  };
  if ('network' in detector) {
    const secondLook = optional(onlyFields({ size: integer(8, 128), under: real(0, 1e9) }));
    return onlyFields({ ...rules, merge: optional(onlyFields(mergeRules)), secondLook });
  }
  return onlyFields({
    ...rules,
    contrast: optional(flag),
    closeUp: optional(above(0, 1)),
    tiltStep: optional(real(5, 60)),
    margin: optional(marginRule(windowOf(detector))),
    merge: optional(onlyFields({ ...mergeRules, reach: optional(real(0)) })),
    verifier: optional(verifierRule),
    ...('featureType' in detector && { stages: optional(integer(1, detector.stageSizes.length)) }),
  }) as Rule<CheckedDefaults>;
}

export function firstStages(cascade: CheckedCascade, stages: number): CheckedCascade {
  const total = (sizes: Int32Array): number => sizes.reduce((a, b) => a + b);
  const stageSizes = cascade.stageSizes.slice(0, stages);
  const treeSizes = cascade.treeSizes.slice(0, total(stageSizes));
  const nodes = total(treeSizes);
  return {
    ...cascade,
    stageSizes,
    stageThresholds: cascade.stageThresholds.slice(0, stages),
    treeSizes,
    children: cascade.children.slice(0, 2 * nodes),
    nodeFeatures: cascade.nodeFeatures.slice(0, nodes),
    nodeTests: cascade.nodeTests.slice(0, nodes * TEST_LENGTH[cascade.featureType]),
    leaves: cascade.leaves.slice(0, nodes + treeSizes.length),
  };
}

const checkOnce = /* @__PURE__ */ atFirstUse((model: Record<string, unknown>): DetectionModel => {
  const check = 'network' in model ? checkDenseModel : 'featureType' in model ? checkCascade : checkHogModel;
  return withCode('invalid-model', () => {
    const detector = check(model);
    const defaults = optional(defaultsRule(detector))(model.defaults, 'model.defaults');
    if ('network' in detector) return { detector, defaults };
    if (defaults?.verifier && !defaults.merge)
      refuse('model.defaults.merge', 'given with a verifier', undefined);
    if (defaults?.padding) checkPadding(detector as Classifier, defaults.padding, 'model.defaults');
    const proposer = defaults?.stages ? firstStages(detector as CheckedCascade, defaults.stages) : detector;
    return { detector, proposer, defaults };
  });
});

/** A model is checked and copied at its first use. */
export function checkModel(model: unknown): DetectionModel {
  if (isObject(model) && ['network', 'featureType', 'weights'].some((key) => key in model))
    return checkOnce(model);
  throw new VisionError(
    'invalid-model',
    'model must be a network, a cascade or a HOG model: the default export of one of ocellus/models, or what ' +
      `parseCascade or parseHogModel returns; got ${describe(model)}.`,
  );
}
