// From a model file's contents to the model's node in it, with an error that says what else the file may be.
import { VisionError } from '../base/errors';
import { classOf, refuse } from '../base/rules';
import { readStorage } from './file-storage';
import { badFile, type StoredNode } from './stored-node';

/**
 * XML, YAML or JSON, as text or UTF-8 bytes, of at most 6 MB and 400,000 tags and values. Base64, gzip and UTF-16 are
 * refused.
 */
export type ModelFile = string | ArrayBuffer | ArrayBufferView;

// The largest cascade in circulation has under 4 MB.
const MAX_MEGABYTES = 6;
// OpenCV compresses a file whose name ends in .gz. These are its first two bytes, read as UTF-8.
const GZIP_MARK = '\x1f\ufffd';

/** For a key that tells each kind of file: what to say when another kind was wanted. */
const KINDS = {
  stages: 'a cascade: use parseCascade',
  winSize: 'a HOG model: use parseHogModel',
  support_vectors:
    'what SVM::save writes, which lacks the HOG geometry. For a linear SVM, give setSVMDetector the support ' +
    'vector followed by -rho (all negated for a C_SVC whose object has the higher label), call ' +
    'HOGDescriptor.save, and read that file with parseHogModel',
};

/** The first of the file's top-level nodes that has `key`. */
export function findModel(file: unknown, key: 'stages' | 'winSize'): StoredNode {
  const root = readStorage(textOf(file));
  const nodes = root.items();
  const model = nodes.find((node) => node.find(key));
  if (model) return model;
  for (const [otherKey, kind] of Object.entries(KINDS))
    if (nodes.some((node) => node.find(otherKey))) badFile(`file holds ${kind}.`);
  if (root.find('stageSizes') ?? root.find('weights'))
    badFile('file holds a model that is already parsed: use JSON.parse, and pass the result to detect.');
  const writer =
    key === 'stages' ? 'the cascade.xml of opencv_traincascade' : 'what HOGDescriptor.save writes';
  return badFile(
    `file holds no model with ${key}: pass the contents of ${writer}, not a path or an address.`,
  );
}

/** The file's text, from its first character that is neither white space nor a byte order mark. */
function textOf(file: unknown): string {
  if (typeof file !== 'string' && classOf(file) !== 'ArrayBuffer' && !ArrayBuffer.isView(file))
    refuse('file', 'a string or bytes, such as `await response.text()`', file);
  const contents = file as ModelFile;
  if ((typeof contents === 'string' ? contents.length : contents.byteLength) > MAX_MEGABYTES * 2 ** 20)
    throw new VisionError(
      'too-large',
      `file is over ${MAX_MEGABYTES} MB, more than any model: check which file it is.`,
    );
  const text = (typeof contents === 'string' ? contents : decode(contents)).trimStart();
  if (text === '') badFile('file is empty: check that it was saved or downloaded in full.');
  if (text.startsWith(GZIP_MARK)) badFile('file is compressed with gzip: unpack it first.');
  if (text.slice(0, 10).includes('\0')) badFile('file is binary or in UTF-16: save it as text, in UTF-8.');
  if (/<(!doctype\s+html|html)\b/i.test(text.slice(0, 2000)) && !text.includes('<opencv_storage'))
    badFile('file is an HTML page, not a model: check its address, and download the raw file.');
  return text;
}

function decode(bytes: ArrayBuffer | ArrayBufferView): string {
  if (typeof TextDecoder === 'undefined')
    throw new VisionError(
      'unsupported',
      'TextDecoder is missing here, as under jsdom: pass the file as a string.',
    );
  return new TextDecoder().decode(bytes);
}
