// What the parsers share: a file's text, and the XML that OpenCV's FileStorage writes.
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { VisionError } from '../base/errors';
import { classOf, describe, refuse } from '../base/rules';

/** The contents of a model file: its text, or its bytes in UTF-8. */
export type ModelFile = string | ArrayBuffer | ArrayBufferView;

const MAX_FILE_SIZE = 64 * 2 ** 20;
// OpenCV compresses a file whose name ends in .gz. These are its first two bytes, read as UTF-8.
const GZIP_MARK = '\x1f\ufffd';

export function badFile(message: string, cause?: unknown): never {
  throw new VisionError('invalid-model', message, cause);
}

/** The file's text, from its first character that is neither white space nor a byte order mark. */
export function textOf(file: unknown): string {
  if (typeof file !== 'string' && classOf(file) !== 'ArrayBuffer' && !ArrayBuffer.isView(file))
    refuse('file', 'a string or bytes, such as `await response.text()`', file);
  const contents = file as ModelFile;
  if ((typeof contents === 'string' ? contents.length : contents.byteLength) > MAX_FILE_SIZE)
    throw new VisionError('too-large', 'file is over 64 MB, more than any model: check which file it is.');
  const text = (typeof contents === 'string' ? contents : new TextDecoder().decode(contents)).trimStart();
  if (text === '') badFile('file is empty: check that it was saved or downloaded in full.');
  if (text.startsWith(GZIP_MARK)) badFile('file is compressed with gzip: unpack it first.');
  if (/<(!doctype\s+html|html)\b/i.test(text.slice(0, 2000)) && !text.includes('<opencv_storage'))
    badFile('file is an HTML page, not a model: check its address, and download the raw file.');
  return text;
}

/** The first element under `<opencv_storage>`, which is the model. */
export function storedElement(text: string): XmlElement {
  const root = rootOf(text);
  if (root?.name !== 'opencv_storage')
    badFile(`file has the root element ${describe(root?.name)}, not <opencv_storage>: pass an OpenCV model.`);
  return itemsOf(root)[0] ?? badFile('file has nothing in <opencv_storage>: save the model again.');
}

function rootOf(text: string): XmlElement | null {
  try {
    return parseXml(text).root;
  } catch (error) {
    const fault = text.startsWith('<') ? 'is cut off or is not well-formed XML' : 'is not XML';
    return badFile(`file ${fault}: pass the whole of the raw file, in UTF-8. ${firstLine(error)}`, error);
  }
}

/** A library's complaint, without the excerpt of the file that follows it. */
export function firstLine(error: unknown): string {
  return (error as Error).message.split('\n', 1)[0].slice(0, 200);
}

export function itemsOf(element: XmlElement): XmlElement[] {
  return element.children.filter((node) => node instanceof XmlElement);
}

export function findChild(element: XmlElement, name: string): XmlElement | undefined {
  return itemsOf(element).find((item) => item.name === name);
}

export function childOf(element: XmlElement, name: string): XmlElement {
  return findChild(element, name) ?? badElement(element, `lacks <${name}>`);
}

/** The words of an element that holds only text. */
export function wordsOf(element: XmlElement): string[] {
  if (itemsOf(element).length > 0) badElement(element, 'holds elements in place of values');
  return element.text.match(/\S+/g) ?? [];
}

/** The numbers of an element, of which there must be `count` if that is given. */
export function numbersOf(element: XmlElement, count?: number): number[] {
  const words = wordsOf(element);
  if (count !== undefined && words.length !== count)
    badElement(element, `holds ${words.length} values in place of ${count}`);
  return words.map((word) => toNumber(word) ?? badElement(element, `holds ${describe(word)}, not a number`));
}

/** Reads a decimal such as `-1.` or `2.5e-002`. */
export function toNumber(word: unknown): number | undefined {
  const number = typeof word === 'string' && /^[\d.e+-]+$/i.test(word) ? Number(word) : NaN;
  return Number.isFinite(number) ? number : undefined;
}

/** A plain array, because typed ones do not survive JSON. Nor does −0, which adding zero clears. */
export function plainList(list: ArrayLike<number>): number[] {
  return Array.from(list, (number) => number + 0);
}

export function numberAt(element: XmlElement, name: string): number {
  return numbersOf(childOf(element, name), 1)[0];
}

export function badElement(element: XmlElement, fault: string): never {
  return badFile(`file's element ${pathOf(element)} ${fault}: use the file as OpenCV wrote it.`);
}

/** Such as `cascade/stages[3]/weakClassifiers[0]`. */
function pathOf(element: XmlElement): string {
  const { parent, name } = element;
  if (!(parent instanceof XmlElement) || parent.isRootNode) return name.slice(0, 40);
  return pathOf(parent) + (name === '_' ? `[${itemsOf(parent).indexOf(element)}]` : `/${name.slice(0, 40)}`);
}
