// The filters of pixels, tones, elements and size, and the calls that share their kernels.
import { assertSame } from '../../../conformance/compare.mjs';
import { filterJob } from './filter-job.mjs';
import { openCvInput, reusingOutput } from './shared.mjs';

const TABLE = Uint8Array.from({ length: 256 }, (_, level) => Math.round(255 * Math.sqrt(level / 255)));
const twoThirds = ({ width, height }) => ({
  width: Math.round((2 * width) / 3),
  height: Math.round((2 * height) / 3),
});
const nativeResize = (flag) =>
  `cv2.resize(image, (round(image.shape[1] * 2 / 3), round(image.shape[0] * 2 / 3)), interpolation=cv2.${flag})`;

const openCvResize =
  (flag) =>
  ({ cv, gray }) => {
    const { width, height } = twoThirds(gray[0]);
    return (input, output) => cv.resize(input, output, new cv.Size(width, height), 0, 0, cv[flag]);
  };

const resizeJob = (interpolation, flag, from, tolerance) =>
  filterJob({
    id: `resize-${interpolation}`,
    title: `Resize by ⅔, ${interpolation}${from === 'rgba' ? ', RGBA' : ''}`,
    from,
    tolerance,
    ours: ({ resize }, source) => resize(source, { ...twoThirds(source), interpolation }),
    opencv: openCvResize(flag),
    native: nativeResize(flag),
  });

function morphologyJob(operation, shape, size) {
  const [flag, shapeFlag] = [operation, shape].map((word) => `MORPH_${word.toUpperCase()}`);
  return filterJob({
    id: `${operation}-${shape}-${size}`,
    title: `${operation[0].toUpperCase()}${operation.slice(1)}, ${shape} of ${size}`,
    ours: (filters, source) =>
      filters[operation]?.(source, { shape, size }) ?? filters.morphology(source, operation, { shape, size }),
    opencv({ cv, own }) {
      const element = own(cv.getStructuringElement(cv[shapeFlag], new cv.Size(size, size)));
      return (input, output) => cv.morphologyEx(input, output, cv[flag], element);
    },
    native: `cv2.morphologyEx(image, cv2.${flag}, cv2.getStructuringElement(cv2.${shapeFlag}, (${size}, ${size})))`,
  });
}

const channelJob = (name, conversion, index) =>
  filterJob({
    id: `channel-${name}`,
    title: `Channel, ${name}`,
    from: 'rgba',
    to: 'gray',
    ours: ({ channel }, source) => channel(source, name),
    opencv({ cv, own }) {
      const [converted, planes] = [own(new cv.Mat()), own(new cv.MatVector())];
      return (input, output) => {
        cv.cvtColor(input, converted, cv[conversion]);
        cv.split(converted, planes);
        const plane = planes.get(index);
        plane.copyTo(output);
        plane.delete();
      };
    },
    native: `cv2.extractChannel(cv2.cvtColor(image, cv2.${conversion}), ${index})`,
  });

/** The second image is the inverse of the first, which both sides make. */
const pairJob = (id, title, ours, opencv, native) =>
  filterJob({
    id,
    title: `Invert, and ${title}`,
    ours: (filters, source) => ours(filters, source, filters.invert(source)),
    opencv({ cv, own }) {
      const inverse = own(new cv.Mat());
      return (input, output) => (cv.bitwise_not(input, inverse), opencv(cv, input, inverse, output));
    },
    native: `(lambda a, b: ${native})(image, cv2.bitwise_not(image))`,
  });

const callJob = (name, title, optionsFor, opencv, code) => ({
  id: `call-${name}`,
  title,
  sizes: ['480p', '12mp'],
  prepare(kit) {
    const [input, output, run] = [openCvInput(kit, kit.gray), kit.own(new kit.cv.Mat()), opencv(kit)];
    const settings = optionsFor(kit.gray[0]);
    return {
      ours: async ({ vision }) => ({
        run: await reusingOutput((frame, options) =>
          vision[name](kit.gray[frame], { ...settings, ...options }),
        ),
        answer: ({ data }) => data,
      }),
      opencv: { run: (frame) => run(input(frame), output), answer: () => output.data },
      native: { frames: kit.gray, code },
      agree: (ours, theirs = ours) => assertSame(ours, theirs),
    };
  },
});

const openCvEqualize =
  ({ cv }) =>
  (input, output) =>
    cv.equalizeHist(input, output);

export const pixelJobs = [
  filterJob({
    id: 'filter-gray',
    title: 'Grey, as a filter',
    from: 'rgba',
    to: 'gray',
    ours: ({ gray }, source) => gray(source),
    opencv:
      ({ cv }) =>
      (input, output) =>
        cv.cvtColor(input, output, cv.COLOR_RGBA2GRAY),
    native: 'cv2.cvtColor(image, cv2.COLOR_RGBA2GRAY)',
  }),
  filterJob({
    id: 'crop',
    title: 'Crop to 400×300',
    ours: ({ crop }, source) => crop(source, { x: 100, y: 80, width: 400, height: 300 }),
    opencv:
      ({ cv }) =>
      (input, output) => {
        const part = input.roi(new cv.Rect(100, 80, 400, 300));
        part.copyTo(output);
        part.delete();
      },
    native: 'image[80:380, 100:500].copy()',
  }),
  channelJob('hue', 'COLOR_RGB2HSV', 0),
  channelJob('lightness', 'COLOR_RGB2Lab', 0),
  filterJob({
    id: 'in-range',
    title: 'In range, HSV',
    from: 'rgba',
    to: 'gray',
    ours: ({ inRange }, source) => inRange(source, { space: 'hsv', low: [5, 80, 60], high: [30, 255, 255] }),
    opencv({ cv, own, gray: [{ width, height }] }) {
      const end = (levels) => own(new cv.Mat(height, width, cv.CV_8UC3, [...levels, 0]));
      const [hsv, low, high] = [own(new cv.Mat()), end([5, 80, 60]), end([30, 255, 255])];
      return (input, output) => (
        cv.cvtColor(input, hsv, cv.COLOR_RGB2HSV),
        cv.inRange(hsv, low, high, output)
      );
    },
    native: 'cv2.inRange(cv2.cvtColor(image, cv2.COLOR_RGB2HSV), (5, 80, 60), (30, 255, 255))',
  }),
  ...[
    ['threshold', 'Threshold at 128', 128, 'THRESH_BINARY'],
    ['otsu', "Otsu's threshold", 'otsu', 'THRESH_OTSU'],
  ].map(([id, title, level, flag]) =>
    filterJob({
      id,
      title,
      ours: ({ threshold }, source) => threshold(source, { level }),
      opencv:
        ({ cv }) =>
        (input, output) =>
          cv.threshold(input, output, 128, 255, cv[flag]),
      native: `cv2.threshold(image, 128, 255, cv2.${flag})[1]`,
    }),
  ),
  filterJob({
    id: 'invert',
    title: 'Invert',
    ours: ({ invert }, source) => invert(source),
    opencv:
      ({ cv }) =>
      (input, output) =>
        cv.bitwise_not(input, output),
    native: 'cv2.bitwise_not(image)',
  }),
  filterJob({
    id: 'look-up',
    title: 'Look-up table',
    ours: ({ lookUp }, source) => lookUp(source, TABLE),
    opencv({ cv, own }) {
      const table = own(cv.matFromArray(1, 256, cv.CV_8UC1, TABLE));
      return (input, output) => cv.LUT(input, table, output);
    },
    native: `cv2.LUT(image, numpy.frombuffer(bytes.fromhex("${Array.from(TABLE, (v) => v.toString(16).padStart(2, '0')).join('')}"), numpy.uint8))`,
  }),
  pairJob(
    'combine-difference',
    'difference',
    ({ combine }, a, b) => combine(a, b, 'difference'),
    (cv, a, b, to) => cv.absdiff(a, b, to),
    'cv2.absdiff(a, b)',
  ),
  pairJob(
    'combine-divide',
    'divide',
    ({ combine }, a, b) => combine(a, b, 'divide', { scale: 64 }),
    (cv, a, b, to) => cv.divide(a, b, to, 64),
    'cv2.divide(a, b, scale=64)',
  ),
  pairJob(
    'blend',
    'blend',
    ({ blend }, a, b) => blend(a, b, 0.25),
    (cv, a, b, to) => cv.addWeighted(a, 0.75, b, 0.25, 0, to),
    'cv2.addWeighted(a, 0.75, b, 0.25, 0)',
  ),
  filterJob({
    id: 'equalize',
    title: 'Equalize',
    ours: ({ equalize }, source) => equalize(source),
    opencv: openCvEqualize,
    native: 'cv2.equalizeHist(image)',
  }),
  callJob('equalize', 'Equalize, as a call', () => ({}), openCvEqualize, 'cv2.equalizeHist(image)'),
  filterJob({
    id: 'clahe',
    title: 'CLAHE',
    ours: ({ clahe }, source) => clahe(source),
    opencv({ cv, own }) {
      const equalizer = own(new cv.CLAHE(2, new cv.Size(8, 8)));
      return (input, output) => equalizer.apply(input, output);
    },
    native: 'cv2.createCLAHE(2, (8, 8)).apply(image)',
  }),
  morphologyJob('close', 'rect', 5),
  ...[11, 13, 51, 201].map((size) => morphologyJob('erode', 'rect', size)),
  ...[5, 15].map((size) => morphologyJob('dilate', 'ellipse', size)),
  resizeJob('linear', 'INTER_LINEAR_EXACT', 'rgba', 0),
  resizeJob('area', 'INTER_AREA', 'rgba', 1),
  resizeJob('nearest', 'INTER_NEAREST', 'gray', 0),
  resizeJob('cubic', 'INTER_CUBIC', 'gray', 1),
  callJob(
    'resize',
    'Resize by ⅔, as a call',
    twoThirds,
    openCvResize('INTER_LINEAR_EXACT'),
    nativeResize('INTER_LINEAR_EXACT'),
  ),
];
