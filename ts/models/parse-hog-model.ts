import { defineMappingTag, FAILSAFE_SCHEMA, load, mapTag } from 'js-yaml';
import type { Size } from '../base/rectangles';
import { describe, isObject } from '../base/rules';
import { areaOf, positions } from '../ops/hog/definition';
import type { HogModel } from '../ops/hog/types';
import { checkHogModel } from './check-hog-model';
import {
  badFile,
  findChild,
  firstLine,
  plainList,
  storedElement,
  textOf,
  toNumber,
  wordsOf,
  type ModelFile,
} from './model-file';

/** The values that a file holds under a key, if it has that key. */
type Lookup = (key: string) => unknown[] | undefined;

/**
 * Reads what OpenCV's `HOGDescriptor.save` writes after `setSVMDetector`, as XML, YAML or JSON. The file may
 * have up to 64 MB. Its `nlevels` is ignored, since `detect` scans every scale.
 *
 * @throws A `VisionError` that says what is wrong with the file.
 */
export function parseHogModel(file: ModelFile): HogModel {
  const text = textOf(file);
  if (/!!binary|type_id="binary"|"\$base64\$/.test(text))
    badFile('file holds its weights in Base64: save it again without "?base64" after its name.');
  const lookup = text.startsWith('<') ? readXml(text) : readYaml(text);
  if (!lookup('winSize'))
    badFile(
      'file has no winSize: pass what HOGDescriptor.save writes. For a cascade, use parseCascade; ' +
        'for a plain model with windowSize and weights, use JSON.parse.',
    );
  const number = (key: string): number => numbersAt(lookup, key, 1)[0];
  const pair = (key: string): [number, number] => numbersAt(lookup, key, 2) as [number, number];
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
    signed: lookup('signedGradient') !== undefined && number('signedGradient') !== 0,
    norm: 'l2-hys',
    clip: number('L2HysThreshold'),
    gamma: number('gammaCorrection') !== 0,
    ...(sigma > 0 && { sigma }),
  } as const;

  if (!lookup('SVMDetector')) badFile('file has no SVMDetector: call setSVMDetector before saving it.');
  const coefficients = plainList(Float32Array.from(numbersAt(lookup, 'SVMDetector')));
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

function numbersAt(lookup: Lookup, key: string, count?: number): number[] {
  const bad = (fault: string): never => badFile(`file's ${key} ${fault}: use the file as OpenCV wrote it.`);
  const values = lookup(key) ?? bad('is missing, so the file may be cut off');
  if (count !== undefined && values.length !== count)
    bad(`holds ${values.length} values in place of ${count}`);
  return values.map((value) => toNumber(value) ?? bad(`holds ${describe(value)}, not a number`));
}

function readXml(text: string): Lookup {
  const element = storedElement(text);
  return (key) => {
    const child = findChild(element, key);
    return child && wordsOf(child);
  };
}

function readYaml(text: string): Lookup {
  const document = loadYaml(text);
  const [stored] = isObject(document) ? Object.values(document) : [];
  return (key) => (isObject(stored) && key in stored ? [stored[key]].flat() : undefined);
}

function loadYaml(text: string): unknown {
  // This schema leaves every value a string, as XML does.
  const schema = FAILSAFE_SCHEMA.withTags(
    defineMappingTag('tag:yaml.org,2002:opencv-object-detector-hog', mapTag),
  );
  try {
    // OpenCV's header is no YAML directive, and its older versions put no `---` after it.
    return load(text.replace(/^%YAML.*/, ''), { schema });
  } catch (error) {
    const fault = 'is cut off, or is neither XML nor YAML: pass the whole of the raw file, in UTF-8';
    return badFile(`file ${fault}. ${firstLine(error)}`, error);
  }
}
