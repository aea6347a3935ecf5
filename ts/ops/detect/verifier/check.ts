import { isObject, onlyFields, real, shortList, type Rule } from '../../../base/rules';
import { convolutionalNetworkRule } from './convolutional-network';
import { featureNetworkRule } from './feature-network';
import type { CheckedVerifier } from './verify';

const MAX_NETWORKS = 4;

/** Each network is converted to the engine's layers as it is checked. */
export const verifierRule: Rule<CheckedVerifier> = onlyFields({
  networks: shortList(
    (value, name) =>
      (isObject(value) && 'filters' in value ? convolutionalNetworkRule : featureNetworkRule)(value, name),
    MAX_NETWORKS,
  ),
  support: real(0, 1e9),
});
