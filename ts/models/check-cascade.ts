import { VisionError } from '../base/errors';
import { lengthOf } from '../base/lists';
import { fields, integer, oneOf, real, refuse, withCode } from '../base/rules';
import { FEATURE_LENGTH, TEST_LENGTH, type CheckedCascade } from '../ops/cascade/model';

const MAX_STAGES = 1000;
const MAX_NODES = 100_000;
const MAX_TREE_SIZE = 255;
const MAX_VALUE = 1e9;

/** Checks a cascade from anywhere, and copies it. Each number is read once, so the copy is what was checked. */
export function checkCascade(model: unknown): CheckedCascade {
  return withCode('invalid-model', () => {
    const header = fields({
      version: oneOf([1]),
      featureType: oneOf(['haar', 'lbp']),
      width: integer(3, 256),
      height: integer(3, 256),
    })(model, 'model');
    const type = header.featureType;
    const lists = model as Record<string, unknown>;
    const countOf = (key: string, max: number): number =>
      integer(1, max)(listLength(lists, key), `model.${key}.length`);
    const integers = (key: string, length: number, min: number, max: number): Int32Array =>
      copyList(lists, key, new Int32Array(length), min, max);
    const reals = (key: string, length: number): Float32Array =>
      copyList(lists, key, new Float32Array(length), -MAX_VALUE, MAX_VALUE);

    const stageSizes = integers('stageSizes', countOf('stageSizes', MAX_STAGES), 1, MAX_NODES);
    const treeSizes = integers('treeSizes', total(stageSizes, 'stageSizes'), 1, MAX_TREE_SIZE);
    const nodes = total(treeSizes, 'treeSizes');
    const step = FEATURE_LENGTH[type];
    const features = Math.ceil(countOf('features', MAX_NODES * step) / step);
    const cascade: CheckedCascade = {
      ...header,
      stageSizes,
      stageThresholds: reals('stageThresholds', stageSizes.length),
      treeSizes,
      children: integers('children', 2 * nodes, -MAX_TREE_SIZE, MAX_TREE_SIZE),
      nodeFeatures: integers('nodeFeatures', nodes, 0, features - 1),
      nodeTests:
        type === 'haar'
          ? reals('nodeTests', nodes)
          : integers('nodeTests', nodes * TEST_LENGTH.lbp, -(2 ** 31), 2 ** 31 - 1),
      leaves: reals('leaves', nodes + treeSizes.length),
      features: reals('features', features * step),
    };
    checkTrees(cascade);
    checkFeatures(cascade);
    return cascade;
  });
}

function listLength(lists: Record<string, unknown>, key: string): unknown {
  return lengthOf(lists[key]) ?? refuse(`model.${key}`, 'a list of numbers', lists[key]);
}

function copyList<Copy extends Int32Array | Float32Array>(
  lists: Record<string, unknown>,
  key: string,
  copy: Copy,
  min: number,
  max: number,
): Copy {
  const list = lists[key] as ArrayLike<unknown>;
  const whole = copy instanceof Int32Array;
  oneOf([copy.length])(listLength(lists, key), `model.${key}.length`);
  for (let i = 0; i < copy.length; i++) {
    const value = list[i];
    const passes = typeof value === 'number' && value >= min && value <= max && !(whole && value % 1);
    copy[i] = passes ? value : (whole ? integer : real)(min, max)(value, `model.${key}[${i}]`);
  }
  return copy;
}

function total(sizes: Int32Array, key: string): number {
  const sum = sizes.reduce((a, b) => a + b);
  return integer(1, MAX_NODES)(sum, `The sum of model.${key}`);
}

function malformed(fault: string): never {
  throw new VisionError('invalid-model', `${fault}. Use the model as it was trained.`);
}

function checkTrees({ treeSizes, children, leaves }: CheckedCascade): void {
  // For each possible child, the last tree that had it. With none repeated, 2n children cover a whole tree.
  const lastTree = new Int32Array(2 * MAX_TREE_SIZE + 1).fill(-1);
  let first = 0;
  treeSizes.forEach((size, tree) => {
    for (let i = 0; i < 2 * size; i++) {
      const child = children[2 * first + i];
      const loops = child > 0 && child <= i >> 1;
      if (loops || child >= size || -child > size || lastTree[child + MAX_TREE_SIZE] === tree)
        malformed(`Tree ${tree} of model.children ${loops ? 'loops' : 'has a missing or repeated child'}`);
      lastTree[child + MAX_TREE_SIZE] = tree;
    }
    if (size === 1 && children[2 * first] < 0) {
      children.subarray(2 * first, 2 * first + 2).reverse();
      leaves.subarray(first + tree, first + tree + 2).reverse();
    }
    first += size;
  });
}

function checkFeatures({ featureType, features, width, height }: CheckedCascade): void {
  const step = FEATURE_LENGTH[featureType];
  const checkRectangle = (at: number, cells: number, tilt: number): void => {
    const x = features[at];
    const y = features[at + 1];
    const w = features[at + 2];
    const h = features[at + 3];
    const isWhole = !(x % 1 || y % 1 || w % 1 || h % 1) && Math.min(w, h) >= (cells > 1 ? 1 : 0);
    // A tilted rectangle hangs from (x, y): its width runs down to the right, its height down to the left.
    const fits = x >= tilt * h && y >= 0 && x + cells * w <= width && y + cells * h + tilt * w <= height;
    if (isWhole && fits) return;
    const fault = isWhole ? 'outside the window' : 'that is not made of whole pixels';
    malformed(`Feature ${Math.floor(at / step)} of model.features has a rectangle ${fault}`);
  };
  for (let at = 0; at < features.length; at += step) {
    if (featureType === 'lbp') {
      checkRectangle(at, 3, 0);
      continue;
    }
    const tilt = features[at];
    if (tilt !== 0 && tilt !== 1) refuse(`model.features[${at}]`, '0 (upright) or 1 (tilted)', tilt);
    for (let rectangle = at + 1; rectangle < at + step; rectangle += 5) checkRectangle(rectangle, 1, tilt);
  }
}
