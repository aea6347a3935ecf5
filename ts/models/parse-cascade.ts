import { forCaller } from '../base/errors';
import type { Cascade } from './types';
import { TEST_LENGTH } from '../ops/cascade/model';
import { describe } from '../base/rules';
import { checkCascade } from './check-cascade';
import { findModel, type ModelFile } from './model-file';
import { badFile, badNode, childOf, flagAt, numberAt, numbersOf, plainList, wordsOf } from './stored-node';
import type { StoredNode } from './stored-node';

type Draft = { [Key in keyof Cascade]: Cascade[Key] extends ArrayLike<number> ? number[] : Cascade[Key] } & {
  featureType: keyof typeof TEST_LENGTH;
};

/** Reads a Haar or LBP cascade in OpenCV's new or old form, and rounds its numbers to 32-bit floats as OpenCV does. */
export function parseCascade(file: ModelFile): Cascade {
  return forCaller(() => {
    const model = findModel(file, 'stages');
    const checked = checkCascade(model.find('size') ? readOldForm(model) : readNewForm(model));
    const entries = Object.entries(checked).map(([key, value]) => [
      key,
      typeof value === 'object' ? plainList(value) : value,
    ]);
    return Object.fromEntries(entries) as Cascade;
  });
}

function emptyCascade(featureType: Draft['featureType'], width: number, height: number): Draft {
  return {
    version: 1,
    featureType,
    width,
    height,
    stageSizes: [],
    stageThresholds: [],
    treeSizes: [],
    children: [],
    nodeFeatures: [],
    nodeTests: [],
    leaves: [],
    features: [],
  };
}

function requireKind(model: StoredNode, name: string, supported: string[]): string {
  const kind = wordsOf(childOf(model, name)).join(' ');
  if (supported.includes(kind)) return kind;
  return badFile(`file has the unsupported ${name} ${describe(kind)}: use ${supported.join(' or ')}.`);
}

function readNewForm(model: StoredNode): Draft {
  requireKind(model, 'stageType', ['BOOST']);
  const type = requireKind(model, 'featureType', ['HAAR', 'LBP']) === 'HAAR' ? 'haar' : 'lbp';
  const cascade = emptyCascade(type, numberAt(model, 'width'), numberAt(model, 'height'));
  for (const stage of childOf(model, 'stages').items()) {
    const trees = childOf(stage, 'weakClassifiers').items();
    cascade.stageSizes.push(trees.length);
    cascade.stageThresholds.push(numberAt(stage, 'stageThreshold'));
    for (const tree of trees) addNewTree(cascade, tree);
  }
  // Where all trees are stumps, OpenCV takes the first leaf as the left one, whatever the nodes say.
  if (cascade.treeSizes.every((size) => size === 1))
    cascade.children = cascade.children.map((child, i) => (child === 0 || child === -1 ? -(i % 2) : child));
  for (const feature of childOf(model, 'features').items())
    cascade.features.push(
      ...(type === 'haar' ? haarFeature(feature) : numbersOf(childOf(feature, 'rect'), 4)),
    );
  return cascade;
}

function addNewTree(cascade: Draft, tree: StoredNode): void {
  const leaves = numbersOf(childOf(tree, 'leafValues'));
  if (leaves.length < 2) badNode(tree, 'has fewer than two leaves');
  const step = 3 + TEST_LENGTH[cascade.featureType];
  const nodes = numbersOf(childOf(tree, 'internalNodes'), (leaves.length - 1) * step);
  cascade.treeSizes.push(leaves.length - 1);
  for (const leaf of leaves) cascade.leaves.push(leaf);
  for (let at = 0; at < nodes.length; at += step) {
    const [left, right, feature, ...test] = nodes.slice(at, at + step);
    cascade.children.push(left, right);
    cascade.nodeFeatures.push(feature);
    cascade.nodeTests.push(...test);
  }
}

/** Like OpenCV, this ignores `parent` and `next`: the stages form a chain. */
function readOldForm(model: StoredNode): Draft {
  const [width, height] = numbersOf(childOf(model, 'size'), 2);
  const cascade = emptyCascade('haar', width, height);
  for (const stage of childOf(model, 'stages').items()) {
    const trees = childOf(stage, 'trees').items();
    cascade.stageSizes.push(trees.length);
    cascade.stageThresholds.push(numberAt(stage, 'stage_threshold'));
    for (const tree of trees) addOldTree(cascade, tree);
  }
  return cascade;
}

function addOldTree(cascade: Draft, tree: StoredNode): void {
  const nodes = tree.items();
  const firstLeaf = cascade.leaves.length;
  cascade.treeSizes.push(nodes.length);
  for (const node of nodes) {
    cascade.nodeFeatures.push(cascade.nodeFeatures.length);
    cascade.features.push(...haarFeature(childOf(node, 'feature')));
    cascade.nodeTests.push(numberAt(node, 'threshold'));
    for (const side of ['left', 'right']) {
      if (node.find(`${side}_val`)) {
        cascade.children.push(firstLeaf - cascade.leaves.length);
        cascade.leaves.push(numberAt(node, `${side}_val`));
      } else {
        const child = numberAt(node, `${side}_node`);
        if (child < 1) badNode(node, 'loops back to the root of its tree');
        cascade.children.push(child);
      }
    }
  }
}

function haarFeature(feature: StoredNode): number[] {
  const rectangles = childOf(feature, 'rects').items();
  if (rectangles.length < 2 || rectangles.length > 3) badNode(feature, 'needs two or three rectangles');
  const isTilted = feature.find('tilted') && flagAt(feature, 'tilted');
  const numbers = rectangles.flatMap((rectangle) => numbersOf(rectangle, 5));
  return [isTilted ? 1 : 0, ...numbers, ...(rectangles.length === 2 ? [0, 0, 0, 0, 0] : [])];
}
