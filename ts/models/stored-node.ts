// A node of a file that OpenCV's FileStorage wrote, whether as XML, YAML or JSON, and the values in it.
import { VisionError } from '../base/errors';
import { describe } from '../base/rules';

export interface StoredNode {
  /** For messages, such as `cascade/stages[3]/weakClassifiers[0]`. */
  path: string;
  /** Its child of this name. */
  find(name: string): StoredNode | undefined;
  /** Its children, named or not. */
  items(): StoredNode[];
  /** Its plain values, or undefined if it holds anything else. */
  words(): string[] | undefined;
}

export function badFile(message: string, cause?: unknown): never {
  throw new VisionError('invalid-model', message, cause);
}

export function badNode(node: StoredNode, fault: string): never {
  return badFile(`file's ${node.path} ${fault}: use the file as OpenCV wrote it.`);
}

export function childOf(node: StoredNode, name: string): StoredNode {
  return node.find(name) ?? badNode(node, `lacks ${name}, so it may be cut off`);
}

export function wordsOf(node: StoredNode): string[] {
  return node.words() ?? badNode(node, 'holds other nodes in place of values');
}

/** The numbers of a node, of which there must be `count` if that is given. */
export function numbersOf(node: StoredNode, count?: number): number[] {
  const words = wordsOf(node);
  if (count !== undefined && words.length !== count)
    badNode(node, `holds ${words.length} values in place of ${count}`);
  return words.map((word) => {
    // Decimals such as `-1.` and `2.5e-002`, and none of the other forms that Number takes.
    const number = /^[\d.e+-]+$/i.test(word) ? Number(word) : NaN;
    return Number.isFinite(number) ? number : badNode(node, `holds ${describe(word)}, not a number`);
  });
}

export function numberAt(node: StoredNode, name: string): number {
  return numbersOf(childOf(node, name), 1)[0];
}

/** OpenCV 4 writes a flag as 0 or 1, and OpenCV 5 as `false` or `true`. */
export function flagAt(node: StoredNode, name: string): boolean {
  const word = wordsOf(childOf(node, name)).join(' ').toLowerCase();
  return word === 'true' || (word !== 'false' && numberAt(node, name) !== 0);
}

/** A plain array, because typed ones do not survive JSON. Nor does −0, which adding zero clears. */
export function plainList(list: ArrayLike<number>): number[] {
  return Array.from(list, (number) => number + 0);
}
