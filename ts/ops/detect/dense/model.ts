// Checks a model that is a dense network: one whose every cell says what object is centred near it.
import { above, anything, integer, oneOf, onlyFields, real, refuse } from '../../../base/rules';
import { numbers } from '../../../base/lists';
import { networkRule, type CheckedNetwork } from '../../network';

/** A private copy of a `NetworkModel`. */
export interface DenseDetector {
  network: CheckedNetwork;
  /** For each output: the side of a cell, and the unit of its lengths, in pixels. */
  heads: { stride: number; unit: number }[];
  /** Of each output. */
  channels: number;
  scoreUnit: number;
  leastSize: number;
  mostSize: number;
}

/** Each level of the pyramid is this many times smaller than the last, so all the rest cost a fifteenth of the first. */
export const LEVEL_STEP = 4;

/** The channels of a cell, which go on with the x and y of each landmark. */
export const Channel = { score: 0, size: 1, centre: 2, landmarks: 4 };

const MAX_LANDMARKS = 16;
/** Smaller cells would make the outputs many times larger than the image. */
const LEAST_STRIDE = 4;

const checkFields = /* @__PURE__ */ onlyFields({
  version: /* @__PURE__ */ oneOf([1]),
  network: networkRule,
  units: anything,
  scoreUnit: /* @__PURE__ */ above(0, 1e6),
  leastSize: /* @__PURE__ */ real(8, 256),
  mostSize: anything,
  defaults: anything,
});

export function checkDenseModel(model: unknown): DenseDetector {
  const { network, scoreUnit, leastSize, ...given } = checkFields(model, 'model');
  const { layers, outputs } = network;
  const units = numbers(above(0, 1024), outputs.length)(given.units, 'model.units');
  const mostSize = real(LEVEL_STEP * leastSize, 1024)(given.mostSize, 'model.mostSize');

  const strides = [1];
  for (const { input, stride, spread } of layers) strides.push((strides[input] * stride) / spread);
  const { channels } = layers[outputs[0].tensor - 1];
  integer(2, MAX_LANDMARKS)((channels - Channel.landmarks) / 2, 'The count of landmarks of model.network');
  const heads = outputs.map(({ tensor }, i) => {
    if (layers[tensor - 1].channels !== channels || strides[tensor] < LEAST_STRIDE) {
      const expected = `a tensor of ${channels} channels, with cells of ${LEAST_STRIDE} pixels or more`;
      refuse(`model.network.outputs[${i}].tensor`, expected, tensor);
    }
    return { stride: strides[tensor], unit: units[i] };
  });
  return { network, heads, channels, scoreUnit, leastSize, mostSize };
}
