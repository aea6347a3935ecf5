// The filters that a chain can have: the controls of each, and the arguments that those make.
import type { Size, Source } from 'ocellus';
import { LONGEST_SIDE } from '../../inputs/input';
import {
  choice,
  movedValuesOf,
  slider,
  steps,
  toggle,
  valuesOf,
  type Control,
  type Controls,
} from '../../page/controls';
import { literal } from '../../page/listing';
import { fitting, trimming, type Sizing } from './sizings';

/** What arguments can refer to. The code has a variable of each name. */
export interface Scope {
  /** The source, cropped and resized along with the chain, so that the two can still be mixed. */
  original: Source;
  /** That of the step's result. */
  size: Size;
}

/** An argument after the first, as it is passed and as it is written. */
export interface Argument {
  value(scope: Scope): unknown;
  code: string;
}

/** The controls of one step. */
export interface Setup {
  controls: Record<string, Control<unknown>>;
  arguments(): Argument[];
  /** Absent if the step keeps the size. */
  sizing?(): Sizing;
}

interface Kind {
  group: string;
  does: string;
  /** Whether its result has colour: never, if its input has, or always, since it mixes the original in. */
  colour: 'lost' | 'kept' | 'restored';
  setUp(): Setup;
}

export const ORIGINAL: Argument = { value: ({ original }) => original, code: 'original' };
const SIZE: Argument = { value: ({ size }) => size, code: 'size' };

function given(value: string | number | object): Argument {
  const code = typeof value === 'object' ? literal(value) : JSON.stringify(value).replaceAll('"', "'");
  return { value: () => value, code };
}

/** Only those that were moved, so that the library's own defaults apply to the rest. */
function optionsOf<Values>(controls: Controls<Values>): Argument[] {
  const options = movedValuesOf(controls);
  return Object.keys(options).length > 0 ? [given(options)] : [];
}

function withOptions<Values>(controls: Controls<Values>): Setup {
  return { controls, arguments: () => optionsOf(controls) };
}

function withArguments<Values>(controls: Controls<Values>, make: (values: Values) => Argument[]): Setup {
  return { controls, arguments: () => make(valuesOf(controls)) };
}

const plain = (): Setup => withOptions({});
const size = (usual: number, least = 3, most = 31): Control<number> =>
  slider('Size', steps(least, most, 2), usual, { unit: ' px' });
const inversion = (): Control<boolean> => toggle('Invert', false);
const element = (): Controls<{ size: number; shape: string; iterations: number }> => ({
  size: size(3),
  shape: choice('Shape', ['rect', 'ellipse', 'cross']),
  iterations: slider('Iterations', steps(1, 8), 1),
});

function morphology(): Setup {
  const operation = choice('Operation', ['open', 'close', 'gradient', 'top-hat', 'black-hat']);
  const options = element();
  return {
    controls: { operation, ...options },
    arguments: () => [given(operation.value()), ...optionsOf(options)],
  };
}

/** OpenCV's hue is half the angle in degrees. A range that ends before it starts wraps round red. */
function colourRange(): Setup {
  const controls = {
    from: slider('From hue', steps(0, 179), 170),
    to: slider('To hue', steps(0, 179), 10),
    saturation: slider('Least saturation', steps(0, 255, 5), 100),
    value: slider('Least value', steps(0, 255, 5), 50),
  };
  return withArguments(controls, ({ from, to, saturation, value }) => {
    const [low, high] = [
      [from, saturation, value],
      [to, 255, 255],
    ];
    const code = `{ space: 'hsv', low: [${low.join(', ')}], high: [${high.join(', ')}] }`;
    return [{ value: () => ({ space: 'hsv', low, high }), code }];
  });
}

function gammaCurve(): Setup {
  return withArguments({ gamma: slider('Gamma', steps(0.2, 3, 0.1), 0.5) }, ({ gamma }) => [
    {
      value: () => Array.from({ length: 256 }, (_, v) => Math.round(255 * (v / 255) ** gamma)),
      code: `Array.from({ length: 256 }, (_, v) => Math.round(255 * (v / 255) ** ${gamma}))`,
    },
  ]);
}

function cropping(): Setup {
  // Two opposite margins always leave something between them.
  const margin = (label: string): Control<number> => slider(label, steps(0, 45, 5), 10, { unit: '%' });
  const controls = {
    left: margin('Left'),
    right: margin('Right'),
    top: margin('Top'),
    bottom: margin('Bottom'),
  };
  return { controls, arguments: () => [SIZE], sizing: () => trimming(valuesOf(controls)) };
}

function resizing(): Setup {
  const side = slider('Longer side', [16, 32, 64, 128, 256, 512, 1024, LONGEST_SIDE], 256, { unit: ' px' });
  const method = choice('Interpolation', ['linear', 'area', 'nearest', 'cubic']);
  const withMethod = (interpolation: string): Argument => ({
    value: ({ size }) => ({ ...size, interpolation }),
    code: `{ ...size, interpolation: '${interpolation}' }`,
  });
  return {
    controls: { side, method },
    arguments: () => [method.value() === method.initial ? SIZE : withMethod(method.value())],
    sizing: () => fitting(side.value()),
  };
}

const CHANNELS = ['red', 'green', 'blue', 'hue', 'saturation', 'value', 'lightness', 'a', 'b'];
const COMBINATIONS = ['add', 'subtract', 'difference', 'min', 'max', 'and', 'or', 'xor'];

function kind(group: string, colour: Kind['colour'], does: string, setUp = plain): Kind {
  return { group, colour, does, setUp };
}

export const KINDS = {
  crop: kind('Size', 'kept', 'Trims the sides', cropping),
  resize: kind('Size', 'kept', 'Shrinks or enlarges', resizing),
  gray: kind('Colour and tone', 'lost', 'Drops the colour'),
  channel: kind('Colour and tone', 'lost', 'Takes one channel', () =>
    withArguments({ name: choice('Channel', CHANNELS) }, ({ name }) => [given(name)]),
  ),
  invert: kind('Colour and tone', 'kept', 'Makes a negative'),
  lookUp: kind('Colour and tone', 'kept', 'Applies a tone curve', gammaCurve),
  equalize: kind('Colour and tone', 'lost', 'Spreads the levels'),
  clahe: kind('Colour and tone', 'lost', 'Raises local contrast', () =>
    withOptions({ clip: slider('Clip', steps(1, 10, 0.5), 2), tiles: slider('Tiles', steps(1, 16), 8) }),
  ),

  gaussianBlur: kind('Blurs', 'kept', 'Smooths', () => withOptions({ size: size(5, 3, 51) })),
  boxBlur: kind('Blurs', 'kept', 'Averages a square', () => withOptions({ size: size(3, 3, 51) })),
  medianBlur: kind('Blurs', 'kept', 'Removes specks', () => withOptions({ size: size(3, 3, 15) })),

  canny: kind('Edges', 'lost', 'Traces thin edges', () =>
    withOptions({ low: slider('Low', steps(0, 400, 10), 50), high: slider('High', steps(0, 400, 10), 150) }),
  ),
  sobel: kind('Edges', 'lost', 'Gives the slope', () =>
    withOptions({ size: size(3, 1, 7), axis: choice('Axis', ['both', 'x', 'y']) }),
  ),
  laplacian: kind('Edges', 'lost', 'Gives the curvature', () => withOptions({ size: size(3, 1, 7) })),

  threshold: kind('Masks', 'lost', 'Parts light from dark', () =>
    withOptions({
      level: slider('Level', [...steps(0, 255, 5), undefined], undefined, { last: 'Otsu’s' }),
      invert: inversion(),
    }),
  ),
  adaptiveThreshold: kind('Masks', 'lost', 'Finds ink in uneven light', () =>
    withOptions({
      size: size(11, 3, 101),
      offset: slider('Offset', steps(-20, 40), 2),
      method: choice('Method', ['gaussian', 'mean']),
      invert: inversion(),
    }),
  ),
  inRange: kind('Masks', 'lost', 'Picks a colour', colourRange),

  erode: kind('Shapes', 'kept', 'Shrinks what is light', () => withOptions(element())),
  dilate: kind('Shapes', 'kept', 'Grows what is light', () => withOptions(element())),
  morphology: kind('Shapes', 'kept', 'Opens or closes gaps', morphology),

  combine: kind('With the source', 'restored', 'Adds or masks the source', () =>
    withArguments({ operation: choice('Operation', COMBINATIONS) }, ({ operation }) => [
      ORIGINAL,
      given(operation),
    ]),
  ),
  blend: kind('With the source', 'restored', 'Mixes the source in', () =>
    withArguments({ weight: slider('Weight of the source', steps(0, 1, 0.05), 0.5) }, ({ weight }) => [
      ORIGINAL,
      given(weight),
    ]),
  ),
};

export type FilterName = keyof typeof KINDS;
